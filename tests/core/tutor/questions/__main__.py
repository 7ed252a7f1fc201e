"""Takes out of the finder's files any question that is also a fresh one, without showing it."""

from kitchen_core.tutor import question_files
from tests.core.tutor.questions import copies

for folder in question_files.folders():
    file = folder / question_files.FILE
    lines = file.read_text(encoding="utf-8").splitlines()
    gone = copies(folder)
    file.write_text("".join(f"{line}\n" for line in lines if line not in gone), encoding="utf-8")
    print(f"{folder.parent.name}: took out {len(gone)}")
