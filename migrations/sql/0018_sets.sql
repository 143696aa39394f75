-- Tile sets and their pictures. `source` is a keyed hash of the uploader's network, and `size` is what the row counts
-- for in the limits on storage.
CREATE TABLE sets (
    id          TEXT   PRIMARY KEY,
    owner_id    TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- The current one.
    version_id  TEXT   NOT NULL,
    -- A deleted set stays for a while, for the games that are being played with it.
    deleted_at  BIGINT
);
CREATE INDEX sets_by_owner ON sets (owner_id);

-- Only `approved` and `played` ever change. A version that has been played stays as long as its set, for replays.
CREATE TABLE set_versions (
    id          TEXT   PRIMARY KEY,
    set_id      TEXT   NOT NULL REFERENCES sets (id) ON DELETE CASCADE,
    owner_id    TEXT   NOT NULL,
    source      TEXT   NOT NULL,
    size        BIGINT NOT NULL,
    created_at  BIGINT NOT NULL,
    approved    BIGINT NOT NULL,
    played      BIGINT NOT NULL,
    name        TEXT   NOT NULL,
    kind        TEXT   NOT NULL,
    total       BIGINT NOT NULL,
    pairs       TEXT   NOT NULL
);
CREATE INDEX set_versions_by_set ON set_versions (set_id);
CREATE INDEX set_versions_by_owner ON set_versions (owner_id, size);
CREATE INDEX set_versions_by_source ON set_versions (source, size);

CREATE TABLE images (
    id          TEXT   PRIMARY KEY,
    owner_id    TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    source      TEXT   NOT NULL,
    size        BIGINT NOT NULL,
    -- When it was last uploaded.
    created_at  BIGINT NOT NULL,
    digest      TEXT   NOT NULL,
    jpeg        BYTEA  NOT NULL
);
CREATE UNIQUE INDEX images_by_digest ON images (owner_id, digest);
CREATE INDEX images_by_owner ON images (owner_id, size);
CREATE INDEX images_by_source ON images (source, size);

CREATE TABLE set_images (
    version_id  TEXT NOT NULL REFERENCES set_versions (id) ON DELETE CASCADE,
    image_id    TEXT NOT NULL REFERENCES images (id) ON DELETE CASCADE,
    PRIMARY KEY (version_id, image_id)
);
CREATE INDEX set_images_by_image ON set_images (image_id);

ALTER TABLE reports ADD COLUMN set_id TEXT REFERENCES sets (id) ON DELETE CASCADE;
CREATE INDEX reports_by_set ON reports (set_id);
