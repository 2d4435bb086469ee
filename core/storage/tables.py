"""The tables of a project file of the present format. A test checks that a migrated file has the same."""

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
        -- The cells of the row that links to it
        linking_row TEXT,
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
            ELSE 'new' END),
        -- For a list page: its collection, and its number in the list
        list_of INTEGER, list_number INTEGER,
        -- The site has withdrawn it; one of its stylesheets could not be fetched
        gone INTEGER NOT NULL DEFAULT 0, unstyled INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE results (
        page INTEGER PRIMARY KEY, fields TEXT NOT NULL, text TEXT NOT NULL,
        records TEXT NOT NULL DEFAULT '[]', pictures TEXT NOT NULL DEFAULT '[]',
        -- The whole document, which exports and accepting reuse while the key in `pages.checked` holds
        kept BLOB, annotations TEXT NOT NULL DEFAULT '[]')""",
    # The typed rows of a page's result: the page's own, with the kind '', and its records of each kind.
    """CREATE TABLE result_rows (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        page INTEGER NOT NULL, kind TEXT NOT NULL, rows BLOB NOT NULL, UNIQUE (page, kind))""",
    "CREATE TABLE sites (site TEXT PRIMARY KEY, encoding TEXT)",
    """CREATE TABLE collections (
        id INTEGER PRIMARY KEY AUTOINCREMENT, start TEXT NOT NULL UNIQUE, plan TEXT NOT NULL,
        template INTEGER, read_with TEXT)""",
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT, collection INTEGER NOT NULL, began TEXT NOT NULL, ended TEXT,
        stop TEXT, stated INTEGER, seen INTEGER NOT NULL DEFAULT 0, list_pages INTEGER NOT NULL DEFAULT 0,
        delivered INTEGER NOT NULL DEFAULT 0, files INTEGER NOT NULL DEFAULT 0,
        unchanged INTEGER NOT NULL DEFAULT 0, waiting INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE ledger (
        id INTEGER PRIMARY KEY AUTOINCREMENT, collection INTEGER NOT NULL, key TEXT NOT NULL,
        role TEXT NOT NULL, url TEXT, title TEXT, state TEXT NOT NULL, cause TEXT,
        first_seen TEXT NOT NULL, last_seen TEXT NOT NULL, seen_run INTEGER NOT NULL,
        checked_run INTEGER NOT NULL, listed INTEGER NOT NULL, position INTEGER NOT NULL, due INTEGER,
        parent INTEGER, page INTEGER, list_page INTEGER, place TEXT, cells TEXT, files TEXT,
        etag TEXT, last_modified TEXT, text_digest TEXT, held TEXT, UNIQUE (collection, key))""",
    """CREATE TABLE events (
        run INTEGER NOT NULL, line INTEGER NOT NULL, kind TEXT NOT NULL, cause TEXT,
        before INTEGER, after INTEGER, old_cells TEXT, new_cells TEXT, PRIMARY KEY (run, line, kind))""",
    """CREATE TABLE deliveries (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, shape TEXT NOT NULL,
        only_changed INTEGER NOT NULL)""",
    """CREATE TABLE delivered (
        delivery INTEGER NOT NULL, document INTEGER NOT NULL, version TEXT NOT NULL,
        PRIMARY KEY (document, delivery)) WITHOUT ROWID""",
    # Digests of the addresses of erased pages and files, so that a folder export can remove them.
    "CREATE TABLE erased (digest TEXT PRIMARY KEY) WITHOUT ROWID",
    # `split` is NULL for a page that is not a part. `whole` is whether the project has all the parts.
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
    "CREATE INDEX pages_by_list ON pages (list_of, list_number) WHERE list_of NOT NULL",
    "CREATE INDEX ledger_due ON ledger (collection, due, position, id) WHERE due NOT NULL",
    "CREATE INDEX ledger_by_page ON ledger (page) WHERE page NOT NULL",
    "CREATE INDEX ledger_by_list_page ON ledger (list_page) WHERE list_page NOT NULL",
    "CREATE INDEX ledger_by_parent ON ledger (parent) WHERE parent NOT NULL",
    "CREATE INDEX ledger_by_reply ON ledger (text_digest) WHERE text_digest NOT NULL",
    "CREATE INDEX events_by_line ON events (line)",
    "CREATE INDEX pages_by_group ON pages (removed, template, site, state)",
    "CREATE INDEX history_by_template ON history (template)",
    "CREATE INDEX actions_undone ON actions (undone, id)",
)
