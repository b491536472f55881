import os

# Before Qt loads: the tests need no display, and must not use one that happens to be there.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
