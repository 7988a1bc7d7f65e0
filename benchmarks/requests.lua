-- For wrk: sends a file's requests in turn, from a given one on. A line is: secret, tab, body.

local all, sent = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    local secret, body = line:match("^(.-)\t(.*)$")
    local headers = { ["Content-Type"] = "application/json" }
    if secret ~= "" then headers["Referee-Secret"] = secret end
    all[#all + 1] = wrk.format("POST", nil, headers, body)
  end
  sent = tonumber(args[2])
end

function request()
  sent = sent + 1
  return all[sent % #all + 1]
end

function done(summary, latency)
  local e = summary.errors
  local errors = e.connect + e.read + e.write + e.status + e.timeout
  io.write(string.format("\n%d %d %d %d\n", summary.requests, summary.duration, latency:percentile(99), errors))
end
