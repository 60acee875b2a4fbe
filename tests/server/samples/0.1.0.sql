BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	ply INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (table_id, ply), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('pe4euqhwq6k6',0,'cat millie ferns vines');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',1,'cat tecolote flowers stripes');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',2,'cat leo dots quatrefoil');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',3,'offer aa-bb-c-d aaa-bbb aaaa-bb all-different');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',4,'offer aa-bb-cc aaa-bbb aaaa-bb all-different');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',5,'goals aa-bb-c-d aaa-bbb aaaa-bb');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',6,'goals aa-bb-cc aaa-bbb aaaa-bb');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',7,'draw teal-flowers');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',8,'draw purple-flowers');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',9,'draw pink-flowers');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',10,'draw teal-dots');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',11,'draw yellow-dots');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',12,'draw purple-stripes');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',13,'draw navy-dots');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',14,'place teal-flowers b2');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',15,'take 1');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',16,'draw navy-ferns');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',17,'place teal-dots b3');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',18,'take 2');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',19,'draw purple-quatrefoil');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',20,'place purple-flowers c2');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',21,'take 1');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',22,'draw green-stripes');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',23,'place pink-flowers f6');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',24,'take 1');
INSERT INTO "moves" VALUES('pe4euqhwq6k6',25,'draw yellow-quatrefoil');
INSERT INTO "moves" VALUES('pudvukh9p7tc',0,'roll');
INSERT INTO "moves" VALUES('pudvukh9p7tc',1,'die 1');
INSERT INTO "moves" VALUES('pudvukh9p7tc',2,'sail r1');
INSERT INTO "moves" VALUES('pudvukh9p7tc',3,'roll');
INSERT INTO "moves" VALUES('pudvukh9p7tc',4,'die 3');
INSERT INTO "moves" VALUES('pudvukh9p7tc',5,'sail g3');
INSERT INTO "moves" VALUES('pudvukh9p7tc',6,'roll');
INSERT INTO "moves" VALUES('pudvukh9p7tc',7,'die 3');
INSERT INTO "moves" VALUES('pudvukh9p7tc',8,'sail r4');
INSERT INTO "moves" VALUES('pudvukh9p7tc',9,'roll');
INSERT INTO "moves" VALUES('pudvukh9p7tc',10,'die 4');
INSERT INTO "moves" VALUES('pudvukh9p7tc',11,'sail finish');
CREATE TABLE notices (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	ply INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	name TEXT, 
	text TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "notices" VALUES('pudvukh9p7tc',1,12,'chat',0,'Ann','Well sailed',1.79816790514678478234e+09);
CREATE TABLE profile_keys (
	hash TEXT NOT NULL, 
	profile_id TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "profile_keys" VALUES('713fa9d226685e934a50bcdf16f0876229eec88953f9bb4db9e22ac430830243','62xssnznhk5h');
CREATE TABLE profile_links (
	profile_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (profile_id), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id), 
	UNIQUE (hash)
);
CREATE TABLE profiles (
	id TEXT NOT NULL, 
	name TEXT, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES('62xssnznhk5h','Zoë',1.79816790472835063936e+09);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT, 
	bot TEXT, 
	token TEXT, 
	profile_id TEXT, 
	invited BOOLEAN NOT NULL, 
	entropy JSON NOT NULL, 
	wins INTEGER NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('pudvukh9p7tc',0,'Ann',NULL,NULL,'62xssnznhk5h',0,'""',0);
INSERT INTO "seats" VALUES('pudvukh9p7tc',1,NULL,'easy',NULL,NULL,0,'""',0);
INSERT INTO "seats" VALUES('pe4euqhwq6k6',0,'Ann',NULL,NULL,'62xssnznhk5h',0,'""',0);
INSERT INTO "seats" VALUES('pe4euqhwq6k6',1,NULL,'easy',NULL,NULL,0,'""',0);
INSERT INTO "seats" VALUES('vgjh4y4a4ayv',0,'Ann',NULL,'00fabab9d33d51ec849ca38fe74a204692f9ba35a671fbba973d45cd350ad51d',NULL,0,'""',0);
INSERT INTO "seats" VALUES('vgjh4y4a4ayv',1,NULL,NULL,NULL,NULL,0,'""',0);
CREATE TABLE setups (
	table_id TEXT NOT NULL, 
	options JSON NOT NULL, 
	settings JSON NOT NULL, 
	seed JSON NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "setups" VALUES('pudvukh9p7tc','{"players": 2, "yachts": "red-green", "course": {"lanes": {"red": ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"], "green": ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7"]}}, "nought_rolls_again": false, "one_whale_pod": false, "both_must_finish": false}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null}','"dd0e5098de31a81be5f47769ac5e353d5af59ebb7146eb439862f3f82c109f90"','f2fd9e6c1f145dc55577c6d143b53ab0862d3f7f8ff8499baa118a66333049f5');
INSERT INTO "setups" VALUES('pe4euqhwq6k6','{"players": 2, "boards": ["teal", "green"], "cats": null, "goals": "draft", "beginner": false, "scenario": null, "lower_variance": false, "ties": "buttons"}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null}','"7faf7561128955d69730a3b3312e3c112a560ed959a721141832fcf42507506c"','7e7ee97dcf3b4fc1443778de146c0a2b4e63aa219fbcaf2fa11cb7b8259c06e9');
INSERT INTO "setups" VALUES('vgjh4y4a4ayv','{"players": 2, "yachts": "red-green", "course": {"lanes": {"red": ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"], "green": ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7"]}}, "nought_rolls_again": false, "one_whale_pod": false, "both_must_finish": false}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null}','"5f7934e0fccf410d63e1184f8a1365613626e46dc070e1016f4b98db413120f8"','d14ca98a9f6f723220f91219e16b3311df131331129fd66ae01363b3ed1b35d6');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	practice BOOLEAN NOT NULL, 
	tag TEXT, 
	created_at DOUBLE NOT NULL, 
	host_token TEXT, 
	host_profile TEXT, 
	closed BOOLEAN NOT NULL, 
	successor TEXT, 
	version INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due DOUBLE, 
	preparing BOOLEAN NOT NULL, 
	ply INTEGER NOT NULL, 
	actor INTEGER, 
	over BOOLEAN NOT NULL, 
	scores JSON NOT NULL, 
	winners JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('pudvukh9p7tc','becalmed',0,NULL,1.79816790481135940554e+09,NULL,'62xssnznhk5h',0,NULL,9,1.79816790515065336227e+09,NULL,0,12,NULL,1,'[0, 1]','[1]');
INSERT INTO "tables" VALUES('pe4euqhwq6k6','calico',0,NULL,1.79816790516475605958e+09,NULL,'62xssnznhk5h',0,NULL,10,1.79816790543559789665e+09,NULL,0,26,0,0,'[0, 0]','[]');
INSERT INTO "tables" VALUES('vgjh4y4a4ayv','becalmed',0,NULL,1.79816790542675924297e+09,'00fabab9d33d51ec849ca38fe74a204692f9ba35a671fbba973d45cd350ad51d',NULL,0,NULL,0,1.79816790542680263525e+09,NULL,0,0,0,0,'[0, 0]','[]');
CREATE INDEX ix_tables_host_profile ON tables (host_profile);
CREATE INDEX ix_tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX ix_seats_profile_id ON seats (profile_id);
COMMIT;
