"""The pages under the tab This round."""
