import io


def upload(content, name="file.csv", encoding="utf-8"):
    """An in-memory file, from text or bytes."""
    file = io.BytesIO(content if isinstance(content, bytes) else content.encode(encoding))
    file.name = name
    return file
