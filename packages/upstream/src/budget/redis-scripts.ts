// The budget's store in Redis, as Lua, because Redis runs a script atomically. Time is Redis's own, so the
// replicas' clocks need not agree.
//
// Each bucket has three keys: a hash of units, a sorted set of expiry times, and its pause. An entry is named
// `kind:id:caller` in the first two. The hash also holds the running totals, as `total` and `by:caller`.
//
// Every script's first argument is the channel on which the replicas hear of each other and of each other's units.
import { SLOT_MS, WANTED_MS, WINDOW_MS } from './rate-budget.ts';

const SHARED = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

-- A user whose ACL forbids the channel can still share the budget, hence pcall.
local function tell(news)
  news.replicas = redis.pcall('PUBSUB', 'NUMSUB', ARGV[1])[2]
  redis.pcall('PUBLISH', ARGV[1], cjson.encode(news))
end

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
 * Arguments: the call, the caller, how long the hold is usable, and as JSON the numbers of each bucket's `Take`.
 * Gives nil, or for each bucket its pause and then the name, units and remaining life of each entry.
 */
export const TAKE: string = `${SHARED}
local callId, caller, usableMs = ARGV[2], ARGV[3], tonumber(ARGV[4])
local takes = cjson.decode(ARGV[5])
local wanted = 'wanted::' .. caller
local isGranted = true

for n, take in ipairs(takes) do
  local hash, ends, pause = unpack(KEYS, 3 * n - 2)
  local units, limit, callerLimit, share, kept = unpack(take)
  -- Were the times evicted alone, the units would count for ever.
  if redis.call('EXISTS', ends) == 0 then redis.call('DEL', hash) end
  for _, name in ipairs(redis.call('ZRANGEBYSCORE', ends, '-inf', now)) do remove(hash, ends, name) end
  local own, free = count(hash, 'by:' .. caller), limit - count(hash, 'total')
  -- This is roomFor, of fair-share.ts.
  local room = math.max(math.min(share - own, free), free - kept)
  if units > math.min(room, callerLimit - own) then
    isGranted = false
    remove(hash, ends, wanted)
    record(hash, ends, wanted, units, ${WANTED_MS})
  end
  if redis.call('EXISTS', pause) == 1 then isGranted = false end
end

local usages = {}
for n, take in ipairs(takes) do
  local hash, ends, pause = unpack(KEYS, 3 * n - 2)
  if isGranted then
    remove(hash, ends, wanted)
    local units = take[1]
    record(hash, ends, 'held:' .. callId .. ':' .. caller, units, usableMs + ${WINDOW_MS})
    tell({ took = { hash = hash, callId = callId, caller = caller, units = units, usableMs = usableMs } })
  else
    local usage = { math.max(0, redis.call('PTTL', pause)) }
    local scored = redis.call('ZRANGE', ends, 0, -1, 'WITHSCORES')
    for i = 1, #scored, 2 do
      table.insert(usage, { scored[i], count(hash, scored[i]), scored[i + 1] - now })
    end
    table.insert(usages, usage)
  end
end
return not isGranted and usages
`;

/** Arguments: the call, the caller, the units whose hold ends, and how many of them were spent. */
export const SETTLE: string = `${SHARED}
local hash, ends = KEYS[1], KEYS[2]
local callId, caller, units, spent = ARGV[2], ARGV[3], tonumber(ARGV[4]), tonumber(ARGV[5])
local held = 'held:' .. callId .. ':' .. caller
if spent > 0 then
  record(hash, ends, 'spent:' .. math.floor(now / ${SLOT_MS}) .. ':' .. caller, spent, ${WINDOW_MS})
end
change(hash, ends, held, -math.min(count(hash, held), units))
tell({ settled = { hash = hash, callId = callId, caller = caller, units = units, spent = spent } })
`;

/**
 * Adds what a replica knows to be spent and Redis lacks, having been restarted or out of reach. Arguments: the caller,
 * units and remaining life of each entry, newest first.
 */
export const RESTORE: string = `${SHARED}
local hash, ends, known = KEYS[1], KEYS[2], {}
for i = 2, #ARGV, 3 do
  local caller, lifeMs = ARGV[i], tonumber(ARGV[i + 2])
  known[caller] = (known[caller] or 0) + ARGV[i + 1]
  local lacking = known[caller] - count(hash, 'by:' .. caller)
  local slot = math.floor((now + lifeMs - ${WINDOW_MS}) / ${SLOT_MS})
  if lacking > 0 then record(hash, ends, 'spent:' .. slot .. ':' .. caller, lacking, lifeMs) end
end
`;

/** Tells every replica how many they are. */
export const HELLO: string = `${SHARED}
tell({})
`;

/** Argument: the pause's length. It never shortens one. */
export const PAUSE = `
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[2]) then redis.call('SET', KEYS[1], 1, 'PX', ARGV[2]) end
`;
