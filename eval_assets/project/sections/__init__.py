"""The sections of `settings.yaml`, one module for each subject."""
