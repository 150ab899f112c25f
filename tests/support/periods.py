from apps.content.models import Period


def add_period(key="fair", first_day="2027-03-10", last_day="2027-03-12", **listed):
    """In the draft. `decorations=["bench"]` dates that row."""
    rows = {table: [{"key": each} for each in keys] for table, keys in listed.items()}
    return Period.objects.create(key=key, first_day=first_day, last_day=last_day, **rows)
