"""The pages under the tab Whole run."""
