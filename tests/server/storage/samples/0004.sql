BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "bets" VALUES('4vp2xjswevqp','fex6qggrfr25','w73a8cxmrukk','Zoë',1.79820323304722857471e+09,0,NULL,0,100,313,NULL);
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
INSERT INTO "drawings" VALUES('w73a8cxmrukk','bay',1.7982032331466732025e+09,1,'{"name": "Half a bay", "spots": [{"name": "r0", "x": 1.5, "y": 2.0, "special": null}], "paths": [{"colour": "red", "spots": ["r0"]}]}');
CREATE TABLE heartbeat (
	at DOUBLE NOT NULL
);
INSERT INTO "heartbeat" VALUES(1.79820323174502658841e+09);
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
INSERT INTO "kept_sheets" VALUES('w73a8cxmrukk','kept',1.79820323311167621607e+09,1,'{"cats": [{"name": "millie", "patterns": ["dots", "ferns"]}, {"name": "coconut", "patterns": ["flowers", "quatrefoil"]}, {"name": "leo", "patterns": ["stripes", "vines"]}], "ties": "buttons", "quilts": [{"name": "Ann", "board": "teal", "goals": [], "sewn": {"b2": "teal-vines", "c2": "pink-ferns", "d2": "purple-quatrefoil", "e2": "purple-flowers", "f2": "yellow-quatrefoil", "b3": "teal-flowers", "c3": "teal-flowers", "e3": "green-flowers", "f3": "teal-quatrefoil", "b4": "teal-dots", "c4": "pink-flowers", "d4": "green-flowers", "f4": "purple-vines", "b5": "teal-dots", "d5": "green-dots", "e5": "green-dots", "f5": "green-ferns", "b6": "teal-dots", "c6": "navy-dots", "d6": "green-stripes", "e6": "green-flowers", "f6": "navy-ferns"}, "held": {"teal": 2}}]}',0,1,1,'{"goals": 0, "cats": 10, "buttons": 12}','finished');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	ply INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (table_id, ply), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',0,'cat callie dots quatrefoil');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',1,'cat tecolote flowers vines');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',2,'cat leo ferns stripes');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',3,'offer aa-bb-c-d aaa-bb-c aaa-bbb aaaa-bb');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',4,'offer aa-bb-c-d aa-bb-cc aaa-bb-c aaaa-bb');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',5,'goals aa-bb-c-d aaa-bb-c aaa-bbb');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',6,'goals aa-bb-c-d aaa-bb-c aaaa-bb');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',7,'draw teal-stripes');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',8,'draw purple-quatrefoil');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',9,'draw purple-dots');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',10,'draw pink-quatrefoil');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',11,'draw green-ferns');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',12,'draw pink-quatrefoil');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',13,'draw purple-flowers');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',14,'place teal-stripes b2');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',15,'take 1');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',16,'draw navy-flowers');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',17,'place pink-quatrefoil f6');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',18,'take 2');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',19,'draw teal-stripes');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',20,'place purple-quatrefoil c2');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',21,'take 1');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',22,'draw pink-quatrefoil');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',23,'place pink-quatrefoil f5');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',24,'take 1');
INSERT INTO "moves" VALUES('3yf5rqkkdhhn',25,'draw purple-vines');
INSERT INTO "moves" VALUES('snmas37p5c5m',0,'roll');
INSERT INTO "moves" VALUES('snmas37p5c5m',1,'die 6');
INSERT INTO "moves" VALUES('snmas37p5c5m',2,'sail r6');
INSERT INTO "moves" VALUES('snmas37p5c5m',3,'roll');
INSERT INTO "moves" VALUES('snmas37p5c5m',4,'die 3');
INSERT INTO "moves" VALUES('snmas37p5c5m',5,'sail g3');
INSERT INTO "moves" VALUES('snmas37p5c5m',6,'roll');
INSERT INTO "moves" VALUES('snmas37p5c5m',7,'die 5');
INSERT INTO "moves" VALUES('snmas37p5c5m',8,'sail finish');
INSERT INTO "moves" VALUES('snmas37p5c5m',9,'roll');
INSERT INTO "moves" VALUES('snmas37p5c5m',10,'die 0');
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
INSERT INTO "notices" VALUES('snmas37p5c5m',1,11,'chat',0,'Ann','Well sailed',1.79820323194825434681e+09,NULL);
INSERT INTO "notices" VALUES('fex6qggrfr25',1,0,'bet',NULL,NULL,'Zoë (watching) bets 100 coins on a draw.',1.79820323304277300841e+09,NULL);
CREATE TABLE profile_keys (
	hash TEXT NOT NULL, 
	profile_id TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "profile_keys" VALUES('d7456c26e31e111945caf377a20cc40ccb2079bfa11a2e72aaa47513617d7036','w73a8cxmrukk');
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
INSERT INTO "profiles" VALUES('w73a8cxmrukk','Zoë',1.798203231871753931e+09);
CREATE TABLE results (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	sources JSON NOT NULL, 
	losses JSON, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "results" VALUES('snmas37p5c5m',0,1.79820323194159817697e+09,'{}',NULL);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT, 
	bot TEXT, 
	token TEXT, 
	profile_id TEXT, 
	invited BOOLEAN NOT NULL, 
	entropy JSON NOT NULL, 
	wins INTEGER NOT NULL, first_index INTEGER DEFAULT '0' NOT NULL, timeouts INTEGER DEFAULT '0' NOT NULL, guest BOOLEAN DEFAULT 0 NOT NULL, hidden BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('snmas37p5c5m',0,'Ann',NULL,NULL,'w73a8cxmrukk',0,'""',0,0,0,0,0);
INSERT INTO "seats" VALUES('snmas37p5c5m',1,NULL,'easy',NULL,NULL,0,'""',0,0,0,0,0);
INSERT INTO "seats" VALUES('3yf5rqkkdhhn',0,'Ann',NULL,NULL,'w73a8cxmrukk',0,'""',0,0,0,0,0);
INSERT INTO "seats" VALUES('3yf5rqkkdhhn',1,NULL,'easy',NULL,NULL,0,'""',0,0,0,0,0);
INSERT INTO "seats" VALUES('fex6qggrfr25',0,'Ann',NULL,'4ffcdf4b0339f335ca3e354cd2192ec416fa68ec1b3714c42f85a99f4aa50294',NULL,0,'""',0,0,0,0,0);
INSERT INTO "seats" VALUES('fex6qggrfr25',1,NULL,NULL,NULL,NULL,0,'""',0,0,0,0,0);
CREATE TABLE setups (
	table_id TEXT NOT NULL, 
	options JSON NOT NULL, 
	settings JSON NOT NULL, 
	seed JSON NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "setups" VALUES('snmas37p5c5m','{"players": 2, "yachts": "red-green", "course": {"lanes": {"red": ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"], "green": ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7"]}}, "nought_rolls_again": false, "one_whale_pod": false, "both_must_finish": false}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null, "first_ply": 0}','"f143f7158e1236cfbe0f16398f3a1737012564d769098359c649b468d3f2c2a3"','e0b21e395def04ddc624e0fdf21a8843eda5a2cfae54b66e2fa5d5ac11f714c3');
INSERT INTO "setups" VALUES('3yf5rqkkdhhn','{"players": 2, "boards": ["teal", "green"], "cats": null, "goals": "draft", "beginner": false, "scenario": null, "lower_variance": false, "ties": "buttons"}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null, "first_ply": 0}','"15c141d800bbd3bbdd8ab8b8b9e6bd45543b26c145eeaf0367bf3b5a0b7152c7"','16d5beffdd01ba8c7c840a5e73dc366db0d45e835e8744050ab038c8ae30a114');
INSERT INTO "setups" VALUES('fex6qggrfr25','{"players": 2, "yachts": "red-green", "course": {"lanes": {"red": ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7"], "green": ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7"]}}, "nought_rolls_again": false, "one_whale_pod": false, "both_must_finish": false}','{"dice": "proved", "clock": null, "betting": true, "hints": false, "practice": false, "tag": null, "first_ply": 0}','"3463120ed9d9c120588a4d758d7d494b7b0ae475d848e7403560d1bebb19cd01"','e6e1890ca07df9aee6fdfd9a6b4d556341551e3d3fd36c50e017209abe9c7a6e');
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
INSERT INTO "tables" VALUES('snmas37p5c5m','becalmed',0,NULL,1.7982032318845465183e+09,NULL,'w73a8cxmrukk',0,NULL,8,1.7982032319400677681e+09,NULL,0,11,NULL,1,'[1, 0]','[0]',1.79820323193988418578e+09,2.83832550048828125e-02);
INSERT INTO "tables" VALUES('3yf5rqkkdhhn','calico',0,NULL,1.79820323195417308814e+09,NULL,'w73a8cxmrukk',0,NULL,10,1.79820323206446766855e+09,NULL,0,26,0,0,'[0, 6]','[]',1.79820323206012916568e+09,2.99556255340576171875e-02);
INSERT INTO "tables" VALUES('fex6qggrfr25','becalmed',0,NULL,1.79820323206022262578e+09,'4ffcdf4b0339f335ca3e354cd2192ec416fa68ec1b3714c42f85a99f4aa50294',NULL,0,NULL,1,1.7982032330431439877e+09,NULL,0,0,0,0,'[0, 0]','[]',1.79820323205871081349e+09,0.0);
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
