"""A local program in mjai.app's style. It never calls, and drops lone honours before anything else.

    tenbou drill "exec:python3 examples/bot.py"
"""
import json
import sys

HONOURS = set("ESWNPFC")
seat = int(sys.argv[1])
hand = []


def discard(drawn):
    lone = [tile for tile in hand if tile in HONOURS and hand.count(tile) == 1]
    tile = lone[0] if lone else drawn
    return {"type": "dahai", "actor": seat, "pai": tile, "tsumogiri": tile == drawn}


# Each line holds the events since the last one, and gets exactly one reply.
for line in sys.stdin:
    for event in json.loads(line):
        is_ours = event.get("actor") == seat
        if event["type"] == "start_kyoku":
            hand = event["tehais"][seat]
        elif event["type"] == "tsumo" and is_ours:
            hand.append(event["pai"])
        elif event["type"] == "dahai" and is_ours:
            hand.remove(event["pai"])
    on_turn = event["type"] == "tsumo" and is_ours
    print(json.dumps(discard(event["pai"]) if on_turn else {"type": "none"}), flush=True)
