"""The course's two data sets, and a learner's own files in the same shape."""

from .bundled import bundled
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
    "lag_windows",
    "load_views",
    "load_weather",
    "today_and_tomorrow",
]
