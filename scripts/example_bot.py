"""A bot that plays one game of classic through `snapnet --json`.

python scripts/example_bot.py play --bots hard
python scripts/example_bot.py join --name Robot
"""

import json
import subprocess
import sys
import threading

REACTION_SECONDS = 0.3  # a call within 0.1 s counts against the table before, and is false


def main() -> None:
    command = [sys.executable, "-m", "snapnet", *sys.argv[1:], "--json"]
    game = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert game.stdin and game.stdout
    actions = game.stdin

    def do(action: str) -> None:
        print(json.dumps({"do": action}), file=actions, flush=True)

    me, call = None, None
    for event in map(json.loads, game.stdout):
        if call and event["event"] in ("table", "over"):
            call.cancel()  # the table has changed, so look again
        if event["event"] == "joined":
            me = event["name"]
        elif event["event"] == "table":
            ranks = [player["top"]["rank"] for player in event["players"] if player["top"]]
            if len(set(ranks)) < len(ranks):
                call = threading.Timer(REACTION_SECONDS, do, ["snap"])
                call.start()
            elif event["turn"] == me:
                do("flip")
        elif event["event"] == "verdict":
            print(event["result"], *event["players"], event["reactions_ms"])
        elif event["event"] == "over":
            print("winners:", *event["winners"])
            do("quit")
    sys.exit(game.wait())


if __name__ == "__main__":
    main()
