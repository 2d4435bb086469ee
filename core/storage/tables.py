"""The tables of a project file of the present format. A test holds a migrated file to the same."""

TABLES = (
    "CREATE TABLE blobs (hash TEXT PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE TABLE templates (id INTEGER PRIMARY KEY AUTOINCREMENT, version TEXT, listed INTEGER)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE pages (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        -- As it was collected
        html TEXT NOT NULL, url TEXT, site TEXT NOT NULL, name TEXT NOT NULL, encoding TEXT, base TEXT,
        resources TEXT, partial INTEGER NOT NULL DEFAULT 0,
        fetched TEXT, etag TEXT, last_modified TEXT,
        -- The page that this one is a later version of
        replaces INTEGER,
        -- The page that led here, and the values of the row of its list that did
        linked_from INTEGER, linking_row TEXT,
        -- In a document of several pages: its first page, and this one's number in it
        part_of INTEGER, part_number INTEGER,
        -- What the analyst did. `removed` is 2 for a version that collecting has replaced
        removed INTEGER NOT NULL DEFAULT 0,
        status TEXT NOT NULL DEFAULT 'new',
        review TEXT,
        acceptance TEXT,
        template INTEGER,
        pinned INTEGER NOT NULL DEFAULT 0,
        chosen_encoding TEXT,
        -- The digest of the result that was last exported
        exported TEXT,
        -- What was derived from all that
        outlier INTEGER NOT NULL DEFAULT 0,
        checked TEXT, title TEXT, confidence REAL, notice TEXT, failure TEXT, conflicts TEXT, doubts TEXT,
        lapsed INTEGER NOT NULL DEFAULT 0,
        -- The spot check found its result wrong, and nobody has accepted it one by one since
        judged_wrong INTEGER NOT NULL DEFAULT 0,
        state TEXT GENERATED ALWAYS AS (CASE
            WHEN status = 'accepted' THEN 'accepted'
            WHEN status = 'accepted-unseen' AND NOT lapsed AND NOT judged_wrong THEN 'accepted'
            WHEN status = 'skipped' THEN 'skipped'
            WHEN failure IS NOT NULL THEN 'failed'
            WHEN status = 'corrected' OR status = 'accepted-unseen' AND review NOT NULL THEN 'corrected'
            WHEN notice = 'drifted' THEN 'drifted'
            ELSE 'new' END))""",
    """CREATE TABLE results (
        page INTEGER PRIMARY KEY, fields TEXT NOT NULL, text TEXT NOT NULL,
        records TEXT NOT NULL DEFAULT '[]', pictures TEXT NOT NULL DEFAULT '[]',
        -- The result in the form that an export reuses, after a digest of all that it follows from
        kept BLOB)""",
    # The typed rows of a page's result: the page's own, with the kind '', and its records of each kind.
    """CREATE TABLE result_rows (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        page INTEGER NOT NULL, kind TEXT NOT NULL, rows BLOB NOT NULL, UNIQUE (page, kind))""",
    "CREATE TABLE sites (site TEXT PRIMARY KEY, encoding TEXT)",
    """CREATE TABLE frontier (
        id INTEGER PRIMARY KEY, start TEXT NOT NULL, key TEXT NOT NULL, url TEXT NOT NULL,
        -- How to go on from it, until it has been visited; then a digest of what it said
        link BLOB, urgent INTEGER NOT NULL, gist TEXT, UNIQUE (start, key))""",
    # `split` is NULL for a page that is no part. `whole` is whether all its fellows are in the project.
    "CREATE TABLE splits (page INTEGER PRIMARY KEY, split TEXT, whole INTEGER)",
    "CREATE TABLE layouts (page INTEGER PRIMARY KEY, layout BLOB NOT NULL)",
    """CREATE TABLE history (
        id INTEGER PRIMARY KEY AUTOINCREMENT, template INTEGER NOT NULL, time TEXT NOT NULL,
        kind TEXT NOT NULL, subject TEXT NOT NULL, version TEXT NOT NULL, action INTEGER)""",
    """CREATE TABLE actions (
        id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, subject TEXT NOT NULL, page INTEGER,
        undone INTEGER NOT NULL DEFAULT 0, edits TEXT NOT NULL, time TEXT)""",
)
INDEXES = (
    "CREATE INDEX pages_by_html ON pages (html)",
    "CREATE INDEX pages_by_url ON pages (url)",
    "CREATE INDEX pages_by_name ON pages (name)",
    "CREATE INDEX frontier_waiting ON frontier (start, urgent DESC, id) WHERE link NOT NULL",
    "CREATE INDEX frontier_by_gist ON frontier (start, gist)",
    "CREATE INDEX pages_by_group ON pages (removed, template, site, state)",
    "CREATE INDEX history_by_template ON history (template)",
    "CREATE INDEX actions_undone ON actions (undone, id)",
)
