"""The course's two data sets, and a learner's own files in the same shape."""

from .bundled import bundled
from .export import csv_text, inert, write_csv
from .load import load_views, load_weather
from .report import DataError, Report
from .views import Split, Views, Windows, lag_windows, today_and_tomorrow
from .weather import Weather

__all__ = [
    "DataError",
    "Report",
    "Split",
    "Views",
    "Weather",
    "Windows",
    "bundled",
    "csv_text",
    "inert",
    "lag_windows",
    "load_views",
    "load_weather",
    "today_and_tomorrow",
    "write_csv",
]
