BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('solo');
INSERT INTO "alembic_version" VALUES('bets');
CREATE TABLE bets (
	id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	profile_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	placed_at DOUBLE NOT NULL, 
	ply INTEGER NOT NULL, 
	seat INTEGER, 
	own BOOLEAN NOT NULL, 
	stake BIGINT NOT NULL, 
	prize BIGINT NOT NULL, 
	paid BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "bets" VALUES('n7cxrtmwvae9','jptss5dym6f2','7qft2mpuhgtu','Zoë',1.79817301694880199436e+09,0,NULL,0,100,313,NULL);
CREATE TABLE daily_pars (
	day DATE NOT NULL, 
	score INTEGER NOT NULL, 
	moves JSON NOT NULL, 
	PRIMARY KEY (day)
);
CREATE TABLE daily_tries (
	profile_id TEXT NOT NULL, 
	day DATE NOT NULL, 
	table_id TEXT NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (profile_id, day), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id), 
	UNIQUE (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
CREATE TABLE kept_sheets (
	profile_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	kept_at DOUBLE NOT NULL, 
	format INTEGER NOT NULL, 
	game JSON NOT NULL, 
	seat INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	sources JSON NOT NULL, 
	PRIMARY KEY (profile_id, id), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "kept_sheets" VALUES('7qft2mpuhgtu','kept',1.7981730170455822945e+09,1,'{"cats": [{"name": "millie", "patterns": ["dots", "ferns"]}, {"name": "coconut", "patterns": ["flowers", "quatrefoil"]}, {"name": "leo", "patterns": ["stripes", "vines"]}], "ties": "buttons", "quilts": [{"name": "Ann", "board": "teal", "goals": [], "sewn": {"b2": "teal-vines", "c2": "pink-ferns", "d2": "purple-quatrefoil", "e2": "purple-flowers", "f2": "yellow-quatrefoil", "b3": "teal-flowers", "c3": "teal-flowers", "e3": "green-flowers", "f3": "teal-quatrefoil", "b4": "teal-dots", "c4": "pink-flowers", "d4": "green-flowers", "f4": "purple-vines", "b5": "teal-dots", "d5": "green-dots", "e5": "green-dots", "f5": "green-ferns", "b6": "teal-dots", "c6": "navy-dots", "d6": "green-stripes", "e6": "green-flowers", "f6": "navy-ferns"}, "held": {"teal": 2}}]}',0,1,1,'{"goals": 0, "cats": 10, "buttons": 12}');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	ply INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (table_id, ply), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('7ydpb6z3nvje',0,'roll');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',1,'die 6');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',2,'sail r6');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',3,'roll');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',4,'die 5');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',5,'sail g5');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',6,'roll');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',7,'die 1');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',8,'sail finish');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',9,'roll');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',10,'die 5');
INSERT INTO "moves" VALUES('7ydpb6z3nvje',11,'sail finish');
INSERT INTO "moves" VALUES('x2svmhpburfz',0,'cat tibbit ferns flowers');
INSERT INTO "moves" VALUES('x2svmhpburfz',1,'cat tecolote dots vines');
INSERT INTO "moves" VALUES('x2svmhpburfz',2,'cat gwenivere quatrefoil stripes');
INSERT INTO "moves" VALUES('x2svmhpburfz',3,'offer aa-bb-c-d aa-bb-cc aaa-bb-c aaaa-bb');
INSERT INTO "moves" VALUES('x2svmhpburfz',4,'offer aa-bb-cc aaa-bb-c aaa-bbb aaaa-bb');
INSERT INTO "moves" VALUES('x2svmhpburfz',5,'goals aa-bb-c-d aa-bb-cc aaa-bb-c');
INSERT INTO "moves" VALUES('x2svmhpburfz',6,'goals aaa-bbb aa-bb-cc aaaa-bb');
INSERT INTO "moves" VALUES('x2svmhpburfz',7,'draw green-quatrefoil');
INSERT INTO "moves" VALUES('x2svmhpburfz',8,'draw navy-vines');
INSERT INTO "moves" VALUES('x2svmhpburfz',9,'draw green-vines');
INSERT INTO "moves" VALUES('x2svmhpburfz',10,'draw pink-quatrefoil');
INSERT INTO "moves" VALUES('x2svmhpburfz',11,'draw pink-vines');
INSERT INTO "moves" VALUES('x2svmhpburfz',12,'draw teal-vines');
INSERT INTO "moves" VALUES('x2svmhpburfz',13,'draw pink-dots');
INSERT INTO "moves" VALUES('x2svmhpburfz',14,'place green-quatrefoil b2');
INSERT INTO "moves" VALUES('x2svmhpburfz',15,'take 1');
INSERT INTO "moves" VALUES('x2svmhpburfz',16,'draw pink-flowers');
INSERT INTO "moves" VALUES('x2svmhpburfz',17,'place green-vines b6');
INSERT INTO "moves" VALUES('x2svmhpburfz',18,'take 1');
INSERT INTO "moves" VALUES('x2svmhpburfz',19,'draw teal-vines');
INSERT INTO "moves" VALUES('x2svmhpburfz',20,'place navy-vines c2');
INSERT INTO "moves" VALUES('x2svmhpburfz',21,'take 1');
INSERT INTO "moves" VALUES('x2svmhpburfz',22,'draw purple-vines');
INSERT INTO "moves" VALUES('x2svmhpburfz',23,'place pink-quatrefoil c6');
INSERT INTO "moves" VALUES('x2svmhpburfz',24,'take 3');
INSERT INTO "moves" VALUES('x2svmhpburfz',25,'draw green-flowers');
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
INSERT INTO "notices" VALUES('7ydpb6z3nvje',1,12,'chat',0,'Ann','Well sailed',1.79817301542530822754e+09);
INSERT INTO "notices" VALUES('jptss5dym6f2',1,0,'bet',NULL,NULL,'Zoë bets 100 coins on a draw.',1.79817301694370746617e+09);
CREATE TABLE profile_keys (
	hash TEXT NOT NULL, 
	profile_id TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "profile_keys" VALUES('3605e8042b6f89b8a72dece406ea308743d7e0ad9aa6cf74e58ce8d7f45bc659','7qft2mpuhgtu');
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
INSERT INTO "profiles" VALUES('7qft2mpuhgtu','Zoë',1.79817301529383802415e+09);
CREATE TABLE results (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	sources JSON NOT NULL, 
	losses JSON, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "results" VALUES('7ydpb6z3nvje',0,1.79817301539988064771e+09,'{}',NULL);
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
INSERT INTO "seats" VALUES('7ydpb6z3nvje',0,'Ann',NULL,NULL,'7qft2mpuhgtu',0,'""',0);
INSERT INTO "seats" VALUES('7ydpb6z3nvje',1,NULL,'easy',NULL,NULL,0,'""',0);
INSERT INTO "seats" VALUES('x2svmhpburfz',0,'Ann',NULL,NULL,'7qft2mpuhgtu',0,'""',0);
INSERT INTO "seats" VALUES('x2svmhpburfz',1,NULL,'easy',NULL,NULL,0,'""',0);
INSERT INTO "seats" VALUES('jptss5dym6f2',0,'Ann',NULL,'a6528fdbfb8d1a5700a8367014aee0118c244a0e33386c89dcfd661406abcca1',NULL,0,'""',0);
INSERT INTO "seats" VALUES('jptss5dym6f2',1,NULL,NULL,NULL,NULL,0,'""',0);
CREATE TABLE setups (
	table_id TEXT NOT NULL, 
	options JSON NOT NULL, 
	settings JSON NOT NULL, 
	seed JSON NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "setups" VALUES('7ydpb6z3nvje','{"players": 2, "yachts": "red-green", "course": {"lanes": {"red": ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"], "green": ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7"]}}, "nought_rolls_again": false, "one_whale_pod": false, "both_must_finish": false}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null}','"466bf3223c6a5f270b37d7c06c0be556c398a2f14dad35836ce912072e64ced1"','12c4a049b180d94dcf2ad75fa40a36bac9935eb2c9e926981abfd1d7e3718559');
INSERT INTO "setups" VALUES('x2svmhpburfz','{"players": 2, "boards": ["teal", "green"], "cats": null, "goals": "draft", "beginner": false, "scenario": null, "lower_variance": false, "ties": "buttons"}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null}','"29d6f2520303abf37c430d7484391ba51ab06522f8d9da2a83f61bda4ebd5713"','dd89028cbd7ac37e9412b249acb65f7e0824119892201402cb51670727ed6acb');
INSERT INTO "setups" VALUES('jptss5dym6f2','{"players": 2, "yachts": "red-green", "course": {"lanes": {"red": ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"], "green": ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7"]}}, "nought_rolls_again": false, "one_whale_pod": false, "both_must_finish": false}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null}','"62e08a78bd36286d760d7bc0393cf160b22db4fe14222388633fcbf3bcb7e46f"','8fff74cd68165a3c3a9d5031d68b5d4eb68df21d79d039e23c28fab93651cf82');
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
INSERT INTO "tables" VALUES('7ydpb6z3nvje','becalmed',0,NULL,1.79817301531640172003e+09,NULL,'7qft2mpuhgtu',0,NULL,9,1.7981730154255890846e+09,NULL,0,12,NULL,1,'[1, 1]','[0, 1]');
INSERT INTO "tables" VALUES('x2svmhpburfz','calico',0,NULL,1.79817301543316435813e+09,NULL,'7qft2mpuhgtu',0,NULL,10,1.79817301556074452396e+09,NULL,0,26,0,0,'[0, 0]','[]');
INSERT INTO "tables" VALUES('jptss5dym6f2','becalmed',0,NULL,1798173015.55567,'a6528fdbfb8d1a5700a8367014aee0118c244a0e33386c89dcfd661406abcca1',NULL,0,NULL,1,1.79817301694404101369e+09,NULL,0,0,0,0,'[0, 0]','[]');
CREATE TABLE top_ups (
	id TEXT NOT NULL, 
	profile_id TEXT NOT NULL, 
	coins BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
CREATE INDEX ix_tables_host_profile ON tables (host_profile);
CREATE INDEX ix_tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX ix_seats_profile_id ON seats (profile_id);
CREATE INDEX ix_bets_table_id ON bets (table_id);
CREATE INDEX ix_bets_profile_id ON bets (profile_id);
CREATE INDEX ix_top_ups_profile_id ON top_ups (profile_id);
COMMIT;
