import gc


def pytest_collection_finish():
    # Looking through all that is imported for garbage, again and again, would slow every test.
    gc.freeze()
    gc.set_threshold(20_000)
