"""Solves one instance with OR-Tools' guided local search. Reads it as JSON, and prints the tours as JSON."""
import json
import sys

from ortools.constraint_solver import pywrapcp, routing_enums_pb2

# OR-Tools takes whole numbers.
SCALE = 10_000
NEVER = 10**7

given = json.load(sys.stdin)
problem, times = given["problem"], given["times"]
vehicles = problem["vehicles"]
# JSON has null for Infinity.
whole = lambda value: round(SCALE * (NEVER if value is None else value))
depot = {"stay": 0, "load": 0, "windows": [{"earliest": 0, "latest": problem["finishBy"]}]}
nodes = [depot, *problem["stops"]]
travel = [[0 if a == b else whole(time) for b, time in enumerate(row)] for a, row in enumerate(times)]

manager = pywrapcp.RoutingIndexManager(len(nodes), vehicles, 0)
model = pywrapcp.RoutingModel(manager)
# Matrices rather than callbacks, so that the search never waits for Python.
model.SetArcCostEvaluatorOfAllVehicles(model.RegisterTransitMatrix(travel))
if problem["capacity"] is not None:
    loads = model.RegisterUnaryTransitVector([node["load"] for node in nodes])
    model.AddDimension(loads, 0, problem["capacity"], True, "load")
if problem["finishBy"] is not None:
    work = [[time + whole(node["stay"]) for time in row] for node, row in zip(nodes, travel)]
    day = whole(problem["finishBy"])
    model.AddDimension(model.RegisterTransitMatrix(work), day, day, True, "time")
    clock = model.GetDimensionOrDie("time")
    for number, node in enumerate(nodes[1:], 1):
        [window] = node["windows"]
        index = manager.NodeToIndex(number)
        clock.CumulVar(index).SetRange(whole(window["earliest"]), whole(window["latest"]))
        # With tight windows it finds no first plan, unless it may leave stops out at a high price.
        model.AddDisjunction([index], 10 * day)

search = pywrapcp.DefaultRoutingSearchParameters()
search.first_solution_strategy = routing_enums_pb2.FirstSolutionStrategy.PARALLEL_CHEAPEST_INSERTION
search.local_search_metaheuristic = routing_enums_pb2.LocalSearchMetaheuristic.GUIDED_LOCAL_SEARCH
search.time_limit.FromMilliseconds(given["ms"])
solution = model.SolveWithParameters(search)


def stops_of(vehicle):
    index = solution.Value(model.NextVar(model.Start(vehicle)))
    while not model.IsEnd(index):
        yield manager.IndexToNode(index) - 1
        index = solution.Value(model.NextVar(index))


tours = [list(stops_of(vehicle)) for vehicle in range(vehicles)] if solution else []
json.dump([tour for tour in tours if tour], sys.stdout)
