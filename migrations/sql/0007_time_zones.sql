-- Each change of the zone in which the site's days turn. Before the first, that was UTC.
CREATE TABLE time_zones (
    since  BIGINT NOT NULL PRIMARY KEY,
    name   TEXT NOT NULL
);
