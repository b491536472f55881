"""The one reader of tables: file → sheets of cells → table → chosen columns → points."""
