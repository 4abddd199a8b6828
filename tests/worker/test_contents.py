"""What is read from a file that a program wrote."""

import os
import pickle

from worker import contents


def records_of(tmp_path, data):
    path = tmp_path / "a.dat"
    path.write_bytes(data)
    return contents.read(str(path), 100)["records"]


def test_records_and_texts_are_read_as_they_were_written(tmp_path):
    for content in ({"records": [{"dict": [["é", 1.5]]}, 7]}, "é\n", ""):
        contents.write(str(tmp_path / "a"), content)
        assert contents.read(str(tmp_path / "a"), 100) == content


def test_a_record_that_is_cut_short_ends_the_list(tmp_path):
    assert records_of(tmp_path, pickle.dumps(1) + pickle.dumps("abc")[:-3]) == [1, {"opaque": "UnpicklingError"}]


def test_nothing_that_a_pickle_names_is_called(tmp_path):
    class Folder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    assert records_of(tmp_path, pickle.dumps(Folder())) == [{"opaque": "TypeError"}]
    assert not (tmp_path / "made").exists()
