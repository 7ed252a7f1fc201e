from kitchen_core import registry
from tests.transcripts import FOLDER, PLAYS, transcripts

for game_id in PLAYS:
    for name, text in transcripts(registry.find(game_id)).items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
