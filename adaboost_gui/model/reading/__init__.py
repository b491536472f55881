"""The one set of rules for what a column holds, whether it is a file’s, a frame’s or an array’s."""
