BEGIN TRANSACTION;
CREATE TABLE games (
    task INTEGER, number INTEGER, seats TEXT NOT NULL, replay TEXT NOT NULL,
    PRIMARY KEY (task, number)
);
INSERT INTO "games" VALUES(1,1,'[1, 2]','{"format": "kitchen-school/replay", "version": 1, "game": "rush", "rules": {"scenario": 1, "goal": "normal", "family": false, "mission": 0, "events": false, "timer_seconds": 30, "timer_spread": 0, "shift_seconds": null, "shifts": null, "timers_each": null, "bot_seconds": 3.0, "tables": null, "reception_spaces": 1, "dining_spaces": null, "storeroom_spaces": 2, "greenhouse_spaces": 2, "stove_spaces": null, "sink_spaces": 2, "seat_limit": 2, "wash_limit": 3, "plate_slack": 1, "buy_ingredients": 5, "buy_cheap_spices": 3, "buy_dear_spices": 2, "starting_coins": 2, "price_bonus": 0, "drink_price": 1, "free_drink": 1, "shopping_price": 1, "tip": 1, "salary": 3, "late_payment": 3, "award_step": null, "meal_goal": null, "coin_goal": null, "reputation_goal": null, "salary_from": 5, "service_from": 6, "strikes_from": 7, "vips_from": 7, "awards_from": 7}, "players": 2, "seed": 874524029574404, "clock": 27, "moves": [[16, 0, "TakeOrder", {"timer": null, "space": null, "table": 0, "plates": null}]]}');
CREATE TABLE notes (
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,
    PRIMARY KEY (student, kind, key)
);
INSERT INTO "notes" VALUES(1,'storage','task','"2"');
INSERT INTO "notes" VALUES(2,'storage','task','"2"');
INSERT INTO "notes" VALUES(1,'result','1/guess.actions','7.0');
INSERT INTO "notes" VALUES(1,'result','1/guess.tension','4.0');
INSERT INTO "notes" VALUES(1,'result','1/step','"exercise"');
INSERT INTO "notes" VALUES(1,'storage','course/1','"{\"format\": \"kitchen-school/lesson\", \"version\": 1, \"lesson\": 1, \"step\": \"exercise\", \"texts\": {\"guess.actions\": \"7\", \"guess.tension\": \"4\", \"reason\": \"Two timers\", \"answer.slow\": \"9\"}, \"guesses\": {\"actions\": 7.0, \"tension\": 4.0}, \"hand\": {}, \"reviews\": {}, \"measured\": null, \"trials\": [], \"marks\": {}, \"hints\": 0, \"saw_solution\": false}"');
INSERT INTO "notes" VALUES(2,'result','1/guess.actions','20.0');
INSERT INTO "notes" VALUES(2,'result','1/guess.tension','1.0');
INSERT INTO "notes" VALUES(2,'result','1/step','"question"');
INSERT INTO "notes" VALUES(2,'storage','course/1','"{\"format\": \"kitchen-school/lesson\", \"version\": 1, \"lesson\": 1, \"step\": \"question\", \"texts\": {}, \"guesses\": {}, \"hand\": {}, \"reviews\": {}, \"measured\": null, \"trials\": [], \"marks\": {}, \"hints\": 0, \"saw_solution\": false}"');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('secret','"sample"');
INSERT INTO "settings" VALUES('code','"9C3CCY"');
INSERT INTO "settings" VALUES('task','{"number": 2, "kind": "lesson", "address": {"tab": "course", "lesson": "1"}}');
INSERT INTO "settings" VALUES('revealed','false');
CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT, token TEXT UNIQUE NOT NULL, nickname TEXT NOT NULL
);
INSERT INTO "students" VALUES(1,'sample 1','Ada');
INSERT INTO "students" VALUES(2,'sample 2','Bo');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('students',2);
COMMIT;
PRAGMA user_version = 1;
