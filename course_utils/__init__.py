"""The code behind the lessons of Find the Function."""
