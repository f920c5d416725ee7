import pytest

from gallows_gui.storage.disk import cause_of_failed_write, write_whole
from tests.storage.files import full_disk


def test_a_disk_that_fills_up_halfway_is_named_and_the_old_file_stays(tmp_path):
    write_whole(path := tmp_path / "list", b"old")
    with full_disk(room=4096), pytest.raises(OSError, match="Errno") as raised:
        write_whole(path, bytes(100_000))
    assert (cause_of_failed_write(raised.value), path.read_bytes()) == ("the disk is full", b"old")
