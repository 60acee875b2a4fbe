BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "bets" VALUES('nhfvq7uemjkn','mxphcu7ttbzv','tc2e4stkv8bb','Zoë',1.79820491501485848423e+09,0,NULL,0,100,313,NULL);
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
CREATE TABLE drawings (
	profile_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	format INTEGER NOT NULL, 
	draft JSON NOT NULL, 
	PRIMARY KEY (profile_id, id), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "drawings" VALUES('tc2e4stkv8bb','bay',1.79820491509634423259e+09,1,'{"name": "Half a bay", "spots": [{"name": "r0", "x": 1.5, "y": 2.0, "special": null}], "paths": [{"colour": "red", "spots": ["r0"]}]}');
CREATE TABLE heartbeat (
	at DOUBLE NOT NULL
);
INSERT INTO "heartbeat" VALUES(1.79820491352651453016e+09);
CREATE TABLE kept_sheets (
	profile_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	kept_at DOUBLE NOT NULL, 
	format INTEGER NOT NULL, 
	game JSON NOT NULL, 
	seat INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	sources JSON NOT NULL, outcome TEXT, 
	PRIMARY KEY (profile_id, id), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "kept_sheets" VALUES('tc2e4stkv8bb','kept',1.79820491506635117529e+09,1,'{"cats": [{"name": "millie", "patterns": ["dots", "ferns"]}, {"name": "coconut", "patterns": ["flowers", "quatrefoil"]}, {"name": "leo", "patterns": ["stripes", "vines"]}], "ties": "buttons", "quilts": [{"name": "Ann", "board": "teal", "goals": [], "sewn": {"b2": "teal-vines", "c2": "pink-ferns", "d2": "purple-quatrefoil", "e2": "purple-flowers", "f2": "yellow-quatrefoil", "b3": "teal-flowers", "c3": "teal-flowers", "e3": "green-flowers", "f3": "teal-quatrefoil", "b4": "teal-dots", "c4": "pink-flowers", "d4": "green-flowers", "f4": "purple-vines", "b5": "teal-dots", "d5": "green-dots", "e5": "green-dots", "f5": "green-ferns", "b6": "teal-dots", "c6": "navy-dots", "d6": "green-stripes", "e6": "green-flowers", "f6": "navy-ferns"}, "held": {"teal": 2}}]}',0,1,1,'{"goals": 0, "cats": 10, "buttons": 12}','finished');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	ply INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (table_id, ply), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('g9h9jhwyfv52',0,'cat rumi dots vines');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',1,'cat coconut flowers stripes');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',2,'cat leo ferns quatrefoil');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',3,'offer aa-bb-cc aaa-bb-c aaaa-bb all-different');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',4,'offer aa-bb-cc aaa-bb-c aaa-bbb all-different');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',5,'goals aa-bb-cc aaa-bb-c aaaa-bb');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',6,'goals aa-bb-cc aaa-bb-c aaa-bbb');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',7,'draw pink-vines');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',8,'draw purple-vines');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',9,'draw teal-stripes');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',10,'draw pink-quatrefoil');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',11,'draw navy-vines');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',12,'draw green-vines');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',13,'draw green-flowers');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',14,'place pink-vines b2');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',15,'take 1');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',16,'draw yellow-flowers');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',17,'place pink-quatrefoil b3');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',18,'take 1');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',19,'draw teal-vines');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',20,'place purple-vines c2');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',21,'take 1');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',22,'draw purple-ferns');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',23,'place yellow-flowers f2');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',24,'take 1');
INSERT INTO "moves" VALUES('g9h9jhwyfv52',25,'draw purple-stripes');
INSERT INTO "moves" VALUES('r6asey9bxvta',0,'roll');
INSERT INTO "moves" VALUES('r6asey9bxvta',1,'die 3');
INSERT INTO "moves" VALUES('r6asey9bxvta',2,'sail r3');
INSERT INTO "moves" VALUES('r6asey9bxvta',3,'roll');
INSERT INTO "moves" VALUES('r6asey9bxvta',4,'die 0');
INSERT INTO "moves" VALUES('r6asey9bxvta',5,'roll');
INSERT INTO "moves" VALUES('r6asey9bxvta',6,'die 0');
INSERT INTO "moves" VALUES('r6asey9bxvta',7,'roll');
INSERT INTO "moves" VALUES('r6asey9bxvta',8,'die 1');
INSERT INTO "moves" VALUES('r6asey9bxvta',9,'sail g1');
INSERT INTO "moves" VALUES('r6asey9bxvta',10,'roll');
INSERT INTO "moves" VALUES('r6asey9bxvta',11,'die 2');
INSERT INTO "moves" VALUES('r6asey9bxvta',12,'sail r5');
INSERT INTO "moves" VALUES('r6asey9bxvta',13,'roll');
INSERT INTO "moves" VALUES('r6asey9bxvta',14,'die 1');
INSERT INTO "moves" VALUES('r6asey9bxvta',15,'sail g2');
INSERT INTO "moves" VALUES('r6asey9bxvta',16,'roll');
INSERT INTO "moves" VALUES('r6asey9bxvta',17,'die 2');
INSERT INTO "moves" VALUES('r6asey9bxvta',18,'sail finish');
INSERT INTO "moves" VALUES('r6asey9bxvta',19,'roll');
INSERT INTO "moves" VALUES('r6asey9bxvta',20,'die 4');
INSERT INTO "moves" VALUES('r6asey9bxvta',21,'sail g6');
CREATE TABLE notices (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	ply INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	name TEXT, 
	text TEXT NOT NULL, 
	at DOUBLE NOT NULL, "key" TEXT, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "notices" VALUES('r6asey9bxvta',1,22,'chat',0,'Ann','Well sailed',1.79820491388056802753e+09,NULL);
INSERT INTO "notices" VALUES('mxphcu7ttbzv',1,0,'bet',NULL,NULL,'Zoë (watching) bets 100 coins on a draw.',1.79820491501153016094e+09,NULL);
CREATE TABLE profile_keys (
	hash TEXT NOT NULL, 
	profile_id TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "profile_keys" VALUES('14aefe4ab61fea1a2cc329b67a462417f2699729e3ea6e829eb1b5f65ea51c9e','tc2e4stkv8bb');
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
INSERT INTO "profiles" VALUES('tc2e4stkv8bb','Zoë',1.79820491368763828274e+09);
CREATE TABLE results (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	sources JSON NOT NULL, 
	losses JSON, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "results" VALUES('r6asey9bxvta',0,1.79820491384608435628e+09,'{}',NULL);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT, 
	bot TEXT, 
	token TEXT, 
	profile_id TEXT, 
	invited BOOLEAN NOT NULL, 
	entropy JSON NOT NULL, 
	wins INTEGER NOT NULL, first_index INTEGER DEFAULT '0' NOT NULL, timeouts INTEGER DEFAULT '0' NOT NULL, guest BOOLEAN DEFAULT 0 NOT NULL, hidden BOOLEAN DEFAULT 0 NOT NULL, former TEXT, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('r6asey9bxvta',0,'Ann',NULL,NULL,'tc2e4stkv8bb',0,'""',0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('r6asey9bxvta',1,NULL,'easy',NULL,NULL,0,'""',0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('g9h9jhwyfv52',0,'Ann',NULL,NULL,'tc2e4stkv8bb',0,'""',0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('g9h9jhwyfv52',1,NULL,'easy',NULL,NULL,0,'""',0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('mxphcu7ttbzv',0,'Ann',NULL,'2d9f263286329e0a9a79b073eb3f5de7c4862a15f9e9a3cfbc49981e94f91722',NULL,0,'""',0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('mxphcu7ttbzv',1,NULL,NULL,NULL,NULL,0,'""',0,0,0,0,0,NULL);
CREATE TABLE setups (
	table_id TEXT NOT NULL, 
	options JSON NOT NULL, 
	settings JSON NOT NULL, 
	seed JSON NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "setups" VALUES('r6asey9bxvta','{"players": 2, "yachts": "red-green", "course": {"lanes": {"red": ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"], "green": ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7"]}}, "nought_rolls_again": false, "one_whale_pod": false, "both_must_finish": false}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null, "first_ply": 0}','"178e5cccacb81ac051c180247b6afcae91e36c60ba566b946e0e73bc05b377ad"','308f0ee2f6fcc235e1953c1570967a1668f2c30b3a1cfef8f9c1088db3fafeda');
INSERT INTO "setups" VALUES('g9h9jhwyfv52','{"players": 2, "boards": ["teal", "green"], "cats": null, "goals": "draft", "beginner": false, "scenario": null, "lower_variance": false, "ties": "buttons"}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null, "first_ply": 0}','"ca8bf1de35b0a481b36552a5da35e28d6fe49ba07027aecef48886f037e35d4a"','df56954103dcd2f47a946b4af8189f1e58c7b0fb7a1931ea8f2cbe548fbc6aec');
INSERT INTO "setups" VALUES('mxphcu7ttbzv','{"players": 2, "yachts": "red-green", "course": {"lanes": {"red": ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"], "green": ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7"]}}, "nought_rolls_again": false, "one_whale_pod": false, "both_must_finish": false}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null, "first_ply": 0}','"cd3a377a706397018b64ab7ad3456853968c3493d381660ce2b8240d9ead3f81"','f526d07e69e4fd16042a080539b152d10592b83f22c87646f93b7ab3e23b22a4');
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
	winners JSON NOT NULL, turn_began DOUBLE DEFAULT '0' NOT NULL, longest_wait DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('r6asey9bxvta','becalmed',0,NULL,1.79820491370509672164e+09,NULL,'tc2e4stkv8bb',0,NULL,15,1.79820491384178876874e+09,NULL,0,22,NULL,1,'[1, 0]','[0]',1.79820491384088802333e+09,3.25176715850830078125e-02);
INSERT INTO "tables" VALUES('g9h9jhwyfv52','calico',0,NULL,1798204913.89084,NULL,'tc2e4stkv8bb',0,NULL,10,1.79820491399207782749e+09,NULL,0,26,0,0,'[0, 0]','[]',1.79820491399110651015e+09,3.4583568572998046875e-02);
INSERT INTO "tables" VALUES('mxphcu7ttbzv','becalmed',0,NULL,1.79820491399038767817e+09,'2d9f263286329e0a9a79b073eb3f5de7c4862a15f9e9a3cfbc49981e94f91722',NULL,0,NULL,1,1.79820491501175260548e+09,NULL,0,0,0,0,'[0, 0]','[]',1.79820491398831748966e+09,0.0);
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
CREATE INDEX ix_seats_former ON seats (former);
COMMIT;
