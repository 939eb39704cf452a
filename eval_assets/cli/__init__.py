"""The `eval-assets` command. Modules here import what they need when a command runs."""
