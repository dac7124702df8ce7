// The budget's store in Redis, as Lua, because Redis runs a script atomically. Time is Redis's own, so the
// replicas' clocks need not agree.
//
// Each bucket has three keys: a hash of units, a sorted set of expiry times, and its pause. An entry is named
// `kind:id:caller` in the first two. The hash also holds the running totals, as `total` and `by:caller`.
import { SLOT_MS, WANTED_MS, WINDOW_MS } from './rate-budget.ts';

const SHARED = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function count(hash, field)
  return tonumber(redis.call('HGET', hash, field) or 0)
end

local function add(hash, field, units)
  if redis.call('HINCRBY', hash, field, units) <= 0 then redis.call('HDEL', hash, field) end
end

local function change(hash, ends, name, units)
  if units == 0 then return end
  local kind, caller = string.match(name, '^(%a+):[^:]*:(.*)$')
  add(hash, name, units)
  if kind ~= 'wanted' then
    add(hash, 'total', units)
    add(hash, 'by:' .. caller, units)
  end
  if count(hash, name) == 0 then redis.call('ZREM', ends, name) end
end

local function remove(hash, ends, name)
  change(hash, ends, name, -count(hash, name))
  redis.call('ZREM', ends, name)
end

local function record(hash, ends, name, units, lifeMs)
  change(hash, ends, name, units)
  redis.call('ZADD', ends, now + lifeMs, name)
  for _, key in ipairs({ hash, ends }) do
    if redis.call('PTTL', key) < lifeMs then redis.call('PEXPIRE', key, lifeMs) end
  end
end
`;

/**
 * Arguments: the call, the caller, how long the hold is usable, then units and both ceilings for each bucket.
 * Gives nil, or for each bucket its pause and then the name, units and remaining life of each entry.
 */
export const TAKE: string = `${SHARED}
local callId, caller, usableMs = ARGV[1], ARGV[2], tonumber(ARGV[3])
local wanted = 'wanted::' .. caller
local isGranted = true

for i = 1, #KEYS, 3 do
  local hash, ends, units = KEYS[i], KEYS[i + 1], tonumber(ARGV[i + 3])
  -- Were the times evicted alone, the units would count for ever.
  if redis.call('EXISTS', ends) == 0 then redis.call('DEL', hash) end
  for _, name in ipairs(redis.call('ZRANGEBYSCORE', ends, '-inf', now)) do remove(hash, ends, name) end
  if count(hash, 'total') + units > tonumber(ARGV[i + 4])
    or count(hash, 'by:' .. caller) + units > tonumber(ARGV[i + 5]) then
    isGranted = false
    remove(hash, ends, wanted)
    record(hash, ends, wanted, units, ${WANTED_MS})
  end
  if redis.call('EXISTS', KEYS[i + 2]) == 1 then isGranted = false end
end

local usages = {}
for i = 1, #KEYS, 3 do
  local hash, ends = KEYS[i], KEYS[i + 1]
  if isGranted then
    remove(hash, ends, wanted)
    record(hash, ends, 'held:' .. callId .. ':' .. caller, tonumber(ARGV[i + 3]), usableMs + ${WINDOW_MS})
  else
    local usage = { math.max(0, redis.call('PTTL', KEYS[i + 2])) }
    local scored = redis.call('ZRANGE', ends, 0, -1, 'WITHSCORES')
    for n = 1, #scored, 2 do
      table.insert(usage, { scored[n], count(hash, scored[n]), scored[n + 1] - now })
    end
    table.insert(usages, usage)
  end
end
return not isGranted and usages
`;

/** Arguments: the call, the caller, the units whose hold ends, and how many of them were spent. */
export const SETTLE: string = `${SHARED}
local hash, ends, caller, spent = KEYS[1], KEYS[2], ARGV[2], tonumber(ARGV[4])
local held = 'held:' .. ARGV[1] .. ':' .. caller
if spent > 0 then
  record(hash, ends, 'spent:' .. math.floor(now / ${SLOT_MS}) .. ':' .. caller, spent, ${WINDOW_MS})
end
change(hash, ends, held, -math.min(count(hash, held), tonumber(ARGV[3])))
`;

/** Argument: the pause's length. It never shortens one. */
export const PAUSE = `
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], 1, 'PX', ARGV[1]) end
`;
