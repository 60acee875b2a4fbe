BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "bets" VALUES('32uswtdgsj6t','r4prh9m7pfya','8bumgha3s5gf','Zoë',1.79822107600977039334e+09,0,NULL,0,100,313,NULL);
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
INSERT INTO "drawings" VALUES('8bumgha3s5gf','bay',1.79822107629577708247e+09,1,'{"name": "Half a bay", "spots": [{"name": "r0", "x": 1.5, "y": 2.0, "special": null}], "paths": [{"colour": "red", "spots": ["r0"]}]}');
CREATE TABLE heartbeat (
	at DOUBLE NOT NULL
);
INSERT INTO "heartbeat" VALUES(1.79822107569185233111e+09);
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
INSERT INTO "kept_sheets" VALUES('8bumgha3s5gf','kept',1.79822107617869091037e+09,1,'{"cats": [{"name": "millie", "patterns": ["dots", "ferns"]}, {"name": "coconut", "patterns": ["flowers", "quatrefoil"]}, {"name": "leo", "patterns": ["stripes", "vines"]}], "ties": "buttons", "quilts": [{"name": "Ann", "board": "teal", "goals": [], "sewn": {"b2": "teal-vines", "c2": "pink-ferns", "d2": "purple-quatrefoil", "e2": "purple-flowers", "f2": "yellow-quatrefoil", "b3": "teal-flowers", "c3": "teal-flowers", "e3": "green-flowers", "f3": "teal-quatrefoil", "b4": "teal-dots", "c4": "pink-flowers", "d4": "green-flowers", "f4": "purple-vines", "b5": "teal-dots", "d5": "green-dots", "e5": "green-dots", "f5": "green-ferns", "b6": "teal-dots", "c6": "navy-dots", "d6": "green-stripes", "e6": "green-flowers", "f6": "navy-ferns"}, "held": {"teal": 2}}]}',0,1,1,'{"goals": 0, "cats": 10, "buttons": 12}','finished');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	ply INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (table_id, ply), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('n3k2ybj7fp73',0,'roll');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',1,'die 5');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',2,'sail r5');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',3,'roll');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',4,'die 6');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',5,'sail g6');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',6,'roll');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',7,'die 4');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',8,'sail finish');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',9,'roll');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',10,'die 5');
INSERT INTO "moves" VALUES('n3k2ybj7fp73',11,'sail finish');
INSERT INTO "moves" VALUES('rk5uq8typktn',0,'cat rumi dots quatrefoil');
INSERT INTO "moves" VALUES('rk5uq8typktn',1,'cat coconut flowers stripes');
INSERT INTO "moves" VALUES('rk5uq8typktn',2,'cat leo ferns vines');
INSERT INTO "moves" VALUES('rk5uq8typktn',3,'offer aa-bb-c-d aaa-bb-c aaaa-bb all-different');
INSERT INTO "moves" VALUES('rk5uq8typktn',4,'offer aa-bb-cc aaa-bbb aaaa-bb all-different');
INSERT INTO "moves" VALUES('rk5uq8typktn',5,'goals aa-bb-c-d aaa-bb-c aaaa-bb');
INSERT INTO "moves" VALUES('rk5uq8typktn',6,'goals all-different aaa-bbb aa-bb-cc');
INSERT INTO "moves" VALUES('rk5uq8typktn',7,'draw purple-vines');
INSERT INTO "moves" VALUES('rk5uq8typktn',8,'draw yellow-dots');
INSERT INTO "moves" VALUES('rk5uq8typktn',9,'draw teal-stripes');
INSERT INTO "moves" VALUES('rk5uq8typktn',10,'draw green-stripes');
INSERT INTO "moves" VALUES('rk5uq8typktn',11,'draw purple-flowers');
INSERT INTO "moves" VALUES('rk5uq8typktn',12,'draw purple-flowers');
INSERT INTO "moves" VALUES('rk5uq8typktn',13,'draw yellow-flowers');
INSERT INTO "moves" VALUES('rk5uq8typktn',14,'place purple-vines b2');
INSERT INTO "moves" VALUES('rk5uq8typktn',15,'take 1');
INSERT INTO "moves" VALUES('rk5uq8typktn',16,'draw green-vines');
INSERT INTO "moves" VALUES('rk5uq8typktn',17,'place teal-stripes b5');
INSERT INTO "moves" VALUES('rk5uq8typktn',18,'take 3');
INSERT INTO "moves" VALUES('rk5uq8typktn',19,'draw navy-ferns');
INSERT INTO "moves" VALUES('rk5uq8typktn',20,'place yellow-dots c2');
INSERT INTO "moves" VALUES('rk5uq8typktn',21,'take 1');
INSERT INTO "moves" VALUES('rk5uq8typktn',22,'draw navy-ferns');
INSERT INTO "moves" VALUES('rk5uq8typktn',23,'place yellow-flowers f2');
INSERT INTO "moves" VALUES('rk5uq8typktn',24,'take 2');
INSERT INTO "moves" VALUES('rk5uq8typktn',25,'draw teal-dots');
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
INSERT INTO "notices" VALUES('n3k2ybj7fp73',1,12,'chat',0,'Ann','Well sailed',1.79822106652723383898e+09,NULL);
INSERT INTO "notices" VALUES('r4prh9m7pfya',1,0,'bet',NULL,NULL,'Zoë (watching) bets 100 coins on a draw.',1.79822107600455284113e+09,NULL);
CREATE TABLE profile_keys (
	hash TEXT NOT NULL, 
	profile_id TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "profile_keys" VALUES('8b4407c31fe0de89f6ba6cddb8991a8a2ef60cb7350a12d7ee5f152563ffce41','8bumgha3s5gf');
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
INSERT INTO "profiles" VALUES('8bumgha3s5gf','Zoë',1.79822106620808172226e+09);
CREATE TABLE puzzle_cards (
	profile_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	box INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	PRIMARY KEY (profile_id, id), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "puzzle_cards" VALUES('8bumgha3s5gf','becalmed-400337da',1,1.79830748234071254726e+09);
CREATE TABLE results (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	sources JSON NOT NULL, 
	losses JSON, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "results" VALUES('n3k2ybj7fp73',0,1.7982210664850440025e+09,'{}',NULL);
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
INSERT INTO "seats" VALUES('n3k2ybj7fp73',0,'Ann',NULL,NULL,'8bumgha3s5gf',0,'""',0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('n3k2ybj7fp73',1,NULL,'easy',NULL,NULL,0,'""',0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('rk5uq8typktn',0,'Ann',NULL,NULL,'8bumgha3s5gf',0,'""',0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('rk5uq8typktn',1,NULL,'easy',NULL,NULL,0,'""',0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('r4prh9m7pfya',0,'Ann',NULL,'33385580a6005a08814e6f968e903081505732605d5b1fe4fa38227e2e28abb9',NULL,0,'""',0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('r4prh9m7pfya',1,NULL,NULL,NULL,NULL,0,'""',0,0,0,0,0,NULL);
CREATE TABLE setups (
	table_id TEXT NOT NULL, 
	options JSON NOT NULL, 
	settings JSON NOT NULL, 
	seed JSON NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "setups" VALUES('n3k2ybj7fp73','{"players": 2, "yachts": "red-green", "course": {"lanes": {"red": ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"], "green": ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7"]}}, "nought_rolls_again": false, "one_whale_pod": false, "both_must_finish": false}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null, "first_ply": 0, "script": []}','"183e6e03cb91bfcbb9a29eefb4724e25afef32b1540360d7806e865f5bd679ff"','4c77722c6fd47ef07c599510810506094412d6e27773ba1e9e1a1ffb8a0f42b4');
INSERT INTO "setups" VALUES('rk5uq8typktn','{"players": 2, "boards": ["teal", "green"], "cats": null, "goals": "draft", "beginner": false, "scenario": null, "lower_variance": false, "ties": "buttons"}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null, "first_ply": 0, "script": []}','"0a476cab8295edaa87c5eff2a95cd2b3cbcbde652a9ccfd36920b99ea57373f7"','6b00ace3ea3c9110f2e1872140d8d1a319d2b41becf0c8f671ded4581a240d95');
INSERT INTO "setups" VALUES('r4prh9m7pfya','{"players": 2, "yachts": "red-green", "course": {"lanes": {"red": ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"], "green": ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7"]}}, "nought_rolls_again": false, "one_whale_pod": false, "both_must_finish": false}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null, "first_ply": 0, "script": []}','"1101dac4afe62180ad45e0b3d39ea12dd49bf450086a4ab31e12e0148fe7aae8"','1629417ff6d189ef1febdc93b04be934cdfd14385893c868f566e1ab22647da2');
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
INSERT INTO "tables" VALUES('n3k2ybj7fp73','becalmed',0,NULL,1.7982210662985782623e+09,NULL,'8bumgha3s5gf',0,NULL,9,1.79822106647802734376e+09,NULL,0,12,NULL,1,'[1, 1]','[0, 1]',1.79822106647674179072e+09,8.4990024566650390625e-02);
INSERT INTO "tables" VALUES('rk5uq8typktn','calico',0,NULL,1.79822106656780385976e+09,NULL,'8bumgha3s5gf',0,NULL,10,1.7982210668802788258e+09,NULL,0,26,0,0,'[0, 0]','[]',1.79822106687993073462e+09,4.703617095947265625e-02);
INSERT INTO "tables" VALUES('r4prh9m7pfya','becalmed',0,NULL,1.79822106681668281557e+09,'33385580a6005a08814e6f968e903081505732605d5b1fe4fa38227e2e28abb9',NULL,0,NULL,1,1.79822107600636196139e+09,NULL,0,0,0,0,'[0, 0]','[]',1.79822106681589865681e+09,0.0);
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
