CREATE TABLE alternates (spelled text, name text, unique (spelled, name));
INSERT INTO "alternates" VALUES('Lamp of the Bog','Moss Lantern');
CREATE TABLE glossary (edition text, term text, text text, unique (edition, term));
INSERT INTO "glossary" VALUES('2026-08-07','Fuel','What burns.');
