"""Kills, a full disk and a damaged store, each on a stack of the test's own."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

from benchmarks.faults import FaultRun
from stepstat_cli.client import ApiError, Client
from stepstat_cli.errors import StepstatError
from stepstat_cli.local import storage
from stepstat_cli.local.home import Home
from stepstat_cli.local.launcher import local_stack
from tests.stack.conversation import Conversation
from tests.stack.processes import nursery_of

FLOW = {"method": "FLOW_RISK_FACTORS", "outcome": "low", "predictors": ["lwt", "smoke", "ftv"]}


@contextmanager
def started(home):
    with local_stack(home) as stack, Client(f"{stack.url}/api", stack.token) as client:
        yield client, psutil.Process(home.running()["pid"])


@contextmanager
def files_limited(process, size):
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


def test_kills_lose_nothing(tmp_path):
    found = FaultRun(tmp_path, seed=1, users=1).run(kills=2)
    assert (found["kills"], found["faults"]) == (2, [])


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process")
def test_a_full_disk_a_kill_at_a_checkpoint_and_a_damaged_file(tmp_path, csv):
    home = Home.open(tmp_path / "home")
    with started(home) as (client, server):
        session = Conversation(client, csv("birthwt"))
        approval = session.send(FLOW)
        before = list(client.sessions())
        form = client.post(f"{session.path}/uploads")
        with files_limited(server, 100):
            for write in (
                lambda: client.post("/sessions"),
                lambda: session.answer(approval, ["yes"]),
                lambda: client._fill(form, csv("lung")),
            ):
                with pytest.raises(ApiError, match="disk is full"):
                    write()
        assert list(client.sessions()) == before
        with pytest.raises(ApiError, match="has not arrived"):
            client.post(f"{session.path}/uploads/{form['id']}/complete", {"file_name": "lung.csv"})

        session.answer(approval, ["yes"])
        checkpoint = session.until("asked")["card"]
        session.close()
        server.kill()

    with started(home) as (client, server):
        assert "SweeperFunction" not in home.log.read_text()
        # Those that had not started yet need a new one.
        nursery_of(home).kill()
        client.answer(session.id, checkpoint["id"], ["lwt", "smoke", "ftv"])
        session.client, session._events = client, client.events(session.id, len(session.seen))
        assert session.finish()["status"] == "completed"
        session.close()
        assert session.statuses("step2") == ["executing", "completed"]
        # statsmodels: logit("low ~ lwt + smoke + ftv").
        ftv = session.results()["step3"]["facts"]["coef[ftv]"]
        assert ftv == pytest.approx(-0.0807506, rel=1e-4)

        (results,) = home.objects.rglob("report/results.json")
        results.write_bytes(results.read_bytes().replace(b"0.08", b"0.09"))
        with pytest.raises(ApiError, match="missing or damaged"):
            client.download(session.id, session.plan["id"], "results.json")

    home.items.unlink()
    with pytest.raises(StepstatError, match=r"items\.sqlite is missing"), started(home):
        pass
    assert not home.items.exists()


def test_a_stop_leaves_nothing_deleted_and_a_lost_journal_is_noticed(tmp_path, csv):
    home = Home.open(tmp_path / "home")
    with started(home) as (client, server):
        session = client.post("/sessions")["id"]
        form = client.post(f"/sessions/{session}/uploads")
        client.delete_session(session)
        client._fill(form, csv("lung"))
        assert list(home.objects.rglob(form["id"]))
        client.post("/sessions")
        as_if_killed = Home(shutil.copytree(home.path, tmp_path / "copy"))
    with suppress(psutil.NoSuchProcess):
        server.wait(30)
    assert not list(home.objects.rglob(form["id"]))
    for each in (home, as_if_killed):
        (each.path / "items.sqlite-wal").unlink()
    storage.read(home).database.close()
    with pytest.raises(StepstatError, match="lacks its latest changes"):
        storage.read(as_if_killed)


def overwrite_a_page(home):
    with home.items.open("r+b") as file:
        file.seek(2 * 4096)
        file.write(b"\xff" * 4096)


def drop_the_table(home):
    with closing(sqlite3.connect(home.items)) as database:
        database.execute("DROP TABLE items")


@pytest.mark.parametrize(
    "damage",
    [
        lambda home: home.items.write_bytes(b""),
        lambda home: home.items.write_bytes(b"not a database" * 100),
        lambda home: home.items.write_bytes(home.items.read_bytes()[:4096]),
        overwrite_a_page,
        drop_the_table,
        lambda home: (home.objects / "table.parquet").unlink(),
    ],
)
def test_a_damaged_store_never_starts_empty(tmp_path, damage):
    home = Home.open(tmp_path)
    item = json.dumps({"body": {"S": json.dumps({"dataset": {"id": "1"}})}})
    with closing(storage.read(home).database) as database, database:
        database.execute("INSERT INTO items VALUES ('OWNER#owner', 'SESSION#1', ?)", [item])
    home.objects.mkdir()
    (home.objects / "table.parquet").write_text("rows")
    whole = storage.read(home)
    whole.database.close()
    assert len(whole.items) == 1

    damage(home)
    with pytest.raises(StepstatError, match="Restore it from a backup"):
        storage.read(home)
