"""`read_repository`, on repositories that the tests make."""

import shutil
import subprocess

import clarigate


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def repository(folder, files):
    write(folder, files)
    for arguments in ["init"], ["add", "."]:
        subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)
    return folder


def test_it_is_read_from_any_folder_as_a_requests_options(tmp_path):
    repository(tmp_path, {"requirements.txt": "stripe", "src/é.py": ""})
    found = clarigate.read_repository(tmp_path / "src")
    assert found["paths"] == ["requirements.txt", "src/é.py"]
    assert found["project"]["libraries"] == [{"name": "Stripe", "role": "payments"}]
    assert clarigate.refine("Add payments", {}, **found)["request"] == "Add payments"


def test_untracked_missing_and_linked_files_are_not_read(tmp_path):
    write(tmp_path, {"outside/requirements.txt": "stripe"})
    others = {f"{name}/requirements.txt": "" for name in ("gone", "file", "folder")}
    shop = repository(tmp_path / "shop", {"requirements.txt": "asyncpg", **others})
    shutil.rmtree(shop / "gone")
    shutil.rmtree(shop / "folder")
    (shop / "folder").symlink_to(tmp_path / "outside")
    (shop / "file/requirements.txt").unlink()
    (shop / "file/requirements.txt").symlink_to(tmp_path / "outside/requirements.txt")
    write(shop, {"requirements-dev.txt": "celery"})
    libraries = clarigate.read_repository(shop)["project"]["libraries"]
    assert libraries == [{"name": "PostgreSQL", "role": "database"}]


def test_outside_a_repository_there_is_no_project(tmp_path):
    assert clarigate.read_repository(tmp_path) == {"paths": [], "project": None}
