"""Cheap signs of a rule. The reader imports maze/rules/read only for a text that has one."""
