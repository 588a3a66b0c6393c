"""Each lesson's explorers and still figures, in a module named after the lesson."""
