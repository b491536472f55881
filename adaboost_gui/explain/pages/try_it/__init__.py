"""The pages under the tab Try it."""
