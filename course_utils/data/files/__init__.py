"""Reading a learner's files: sources -> tables -> columns -> dates, numbers and labels.

Imported only when a path is given, because pandas is slow to import.
"""
