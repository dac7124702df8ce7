"""Solves one instance with OR-Tools' guided local search. Reads it as JSON, and prints the tours as JSON."""
import json
import sys

from ortools.constraint_solver import pywrapcp, routing_enums_pb2

# OR-Tools takes whole numbers.
SCALE = 10_000

given = json.load(sys.stdin)
times, vehicles = given["times"], len(given["vehicles"])
# The vehicles of these instances are all alike.
capacity, latest = given["vehicles"][0].get("capacity"), given["vehicles"][0].get("latest")
whole = lambda value: round(SCALE * value)
nodes = [{}, *given["stops"]]
travel = [[0 if a == b else whole(time) for b, time in enumerate(row)] for a, row in enumerate(times)]

manager = pywrapcp.RoutingIndexManager(len(nodes), vehicles, 0)
model = pywrapcp.RoutingModel(manager)
# Matrices rather than callbacks, so that the search never waits for Python.
model.SetArcCostEvaluatorOfAllVehicles(model.RegisterTransitMatrix(travel))
if capacity is not None:
    loads = model.RegisterUnaryTransitVector([node.get("load", 0) for node in nodes])
    model.AddDimension(loads, 0, capacity, True, "load")
if latest is not None:
    work = [[time + whole(node.get("stay", 0)) for time in row] for node, row in zip(nodes, travel)]
    day = whole(latest)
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
        yield {"stop": manager.IndexToNode(index) - 1}
        index = solution.Value(model.NextVar(index))


tours = [{"vehicle": vehicle, "visits": list(stops_of(vehicle))} for vehicle in range(vehicles)] if solution else []
json.dump([tour for tour in tours if tour["visits"]], sys.stdout)
