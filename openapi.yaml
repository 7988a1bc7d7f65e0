# Generated from the marshmallow schemas by `python -m referee.service.openapi`.
openapi: 3.1.0
info: {title: Referee, version: '1', description: 'A stateless referee for board games. Post a state and
    a move, and get the next state, the legal moves and the scoring, or the rule that was broken.


    **To play, call `new` and then `advance`.**


    1. `POST /v1/games/{game}/new` with `{"players": ["Ana", "Ben"]}` returns a `state` and its `legal_moves`.
    `GET /v1/games` lists the games.

    2. `POST /v1/games/{game}/advance` with that `state`, and one of the legal moves in the list `moves`,
    returns the next `state` and its `legal_moves`. Add `"bots": {"Ben": "greedy"}`, and it plays Ben''s
    turns too.

    3. Repeat with each new state until its `to_move` is null. The referee stores nothing.


    **The dealer** supplies the dice and the face-down pieces. Choose one in the `options` of `new`.


    - `random`, the default: the referee draws afresh for each request.

    - `seeded`, the default with a `seed`: the same seed deals the same game. Send each response''s `Referee-Secret`
    header with the next move, and keep it from the players.

    - `table`: people play with real pieces, and each move says what was drawn or rolled.


    Every response body is public: it holds only what a person at the table can see or count. Every refusal
    is an RFC 9457 problem with a stable `code`. A later release may add event types, rule ids, keys and
    codes, and responses may gain members.


    Unofficial: not made or endorsed by the games'' authors or publishers.'}
servers:
- {url: /}
security: []
paths:
  /v1/games:
    get:
      operationId: listGames
      tags: [Service]
      summary: List the games
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
              example:
                games:
                - {id: zooloretto-junior, name: Zooloretto Junior, min_players: 2, max_players: 5}
                - {id: wildtastic-five, name: Wildtastic Five, min_players: 2, max_players: 6}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/zooloretto-junior:
    get:
      operationId: describeZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: 'Describe the game: its options, components, rules and messages'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorCatalogue'}
              example:
                id: zooloretto-junior
                name: Zooloretto Junior
                min_players: 2
                max_players: 5
                options:
                - name: dealer
                  kind: choice
                  description: Who supplies dice and face-down pieces. The default is `random`, or `seeded`
                    with a seed.
                  choices: [random, seeded, table]
                  depth: 0
                - name: species
                  kind: choice
                  description: 'The species in play: two more than there are players. By default, the
                    first ones listed, or at a real table those that turn up.'
                  choices: [giraffe, impala, llama, meerkat, ostrich, rhinoceros, wolf]
                  depth: 1
                  max_items: 7
                - name: bonus
                  kind: choice
                  description: A bonus for each enclosure filled, which is the default, or at most one
                    a turn.
                  choices: [per_enclosure, per_turn]
                  depth: 0
                overview: ['Fill the three enclosures of your zoo with animals, one species in each. The
                    most points win.', 'On your turn, either draw a tile and put it on a truck, or take
                    a truck, unload it and sit out the round. What does not fit goes to your barn. A male
                    and a female have a baby.', 'An enclosure scores 1 for each animal, but 8 for five
                    and 12 for six. Each type of landscape scores 2, and each kind of tile in your barn
                    costs 2.', The round in which a tile is drawn from the end pile is the last.]
                components:
                  tiles: {giraffe: 7, giraffe-male: 2, giraffe-female: 2, giraffe-offspring: 2, impala: 7,
                    impala-male: 2, impala-female: 2, impala-offspring: 2, llama: 7, llama-male: 2, llama-female: 2,
                    llama-offspring: 2, meerkat: 7, meerkat-male: 2, meerkat-female: 2, meerkat-offspring: 2,
                    ostrich: 7, ostrich-male: 2, ostrich-female: 2, ostrich-offspring: 2, rhinoceros: 7,
                    rhinoceros-male: 2, rhinoceros-female: 2, rhinoceros-offspring: 2, wolf: 7, wolf-male: 2,
                    wolf-female: 2, wolf-offspring: 2, bush: 3, pond: 3, rock: 3}
                  species: [giraffe, impala, llama, meerkat, ostrich, rhinoceros, wolf]
                  landscapes: [bush, pond, rock]
                  enclosures: 3
                  enclosure_size: 6
                  enclosure_points: [0, 1, 2, 3, 4, 8, 12]
                  end_pile: 15
                rules:
                - {id: game-over, text: 'Once the game has ended, nobody moves.', ruling: null}
                - {id: turn-order, text: 'Only the player to move may move. The list of players is the
                    clockwise seating. A player who could only pass is skipped; any other move is asked
                    for, even a forced one.', ruling: 'The first player listed starts. The printed rules
                    leave the choice to the table, so draw lots before you list the players.'}
                phases:
                  turn: [draw, take]
                  load: [load]
                  unload: [place, store]
                  bonus: [take_over, discard, pass]
                  over: []
                moves:
                - type: draw
                  label: draw a tile
                  begins_turn: true
                  members:
                  - name: tile
                    kind: choice
                    description: The outcome.
                    choices: [giraffe, giraffe-male, giraffe-female, giraffe-offspring, impala, impala-male,
                      impala-female, impala-offspring, llama, llama-male, llama-female, llama-offspring,
                      meerkat, meerkat-male, meerkat-female, meerkat-offspring, ostrich, ostrich-male,
                      ostrich-female, ostrich-offspring, rhinoceros, rhinoceros-male, rhinoceros-female,
                      rhinoceros-offspring, wolf, wolf-male, wolf-female, wolf-offspring, bush, pond,
                      rock]
                    depth: 0
                    outcome: true
                - type: load
                  label: put the drawn tile on a truck
                  begins_turn: false
                  members:
                  - {name: truck, kind: number, description: Counts from 1., minimum: 1, maximum: 99,
                    depth: 0}
                board:
                - name: enclosures
                  kind: choice
                  description: ''
                  choices: [giraffe, giraffe-male, giraffe-female, giraffe-offspring, impala, impala-male,
                    impala-female, impala-offspring, llama, llama-male, llama-female, llama-offspring,
                    meerkat, meerkat-male, meerkat-female, meerkat-offspring, ostrich, ostrich-male, ostrich-female,
                    ostrich-offspring, rhinoceros, rhinoceros-male, rhinoceros-female, rhinoceros-offspring,
                    wolf, wolf-male, wolf-female, wolf-offspring, bush, pond, rock]
                  depth: 2
                  max_items: 3
                - name: barn
                  kind: choice
                  description: ''
                  choices: [giraffe, giraffe-male, giraffe-female, giraffe-offspring, impala, impala-male,
                    impala-female, impala-offspring, llama, llama-male, llama-female, llama-offspring,
                    meerkat, meerkat-male, meerkat-female, meerkat-offspring, ostrich, ostrich-male, ostrich-female,
                    ostrich-offspring, rhinoceros, rhinoceros-male, rhinoceros-female, rhinoceros-offspring,
                    wolf, wolf-male, wolf-female, wolf-offspring, bush, pond, rock]
                  depth: 1
                  max_items: 100
                table:
                - name: tiles
                  kind: choice
                  description: Tiles on the truck
                  choices: [giraffe, giraffe-male, giraffe-female, giraffe-offspring, impala, impala-male,
                    impala-female, impala-offspring, llama, llama-male, llama-female, llama-offspring,
                    meerkat, meerkat-male, meerkat-female, meerkat-offspring, ostrich, ostrich-male, ostrich-female,
                    ostrich-offspring, rhinoceros, rhinoceros-male, rhinoceros-female, rhinoceros-offspring,
                    wolf, wolf-male, wolf-female, wolf-offspring, bush, pond, rock]
                  depth: 1
                  max_items: 100
                  parent: trucks
                - {name: taken_by, kind: name, description: Who has taken the truck, depth: 0, parent: trucks}
                - {name: to_move, kind: name, description: Whose turn it is, depth: 0}
                - name: drawn
                  kind: choice
                  description: Tile drawn, and not yet on a truck
                  choices: [giraffe, giraffe-male, giraffe-female, giraffe-offspring, impala, impala-male,
                    impala-female, impala-offspring, llama, llama-male, llama-female, llama-offspring,
                    meerkat, meerkat-male, meerkat-female, meerkat-offspring, ostrich, ostrich-male, ostrich-female,
                    ostrich-offspring, rhinoceros, rhinoceros-male, rhinoceros-female, rhinoceros-offspring,
                    wolf, wolf-male, wolf-female, wolf-offspring, bush, pond, rock]
                  depth: 0
                - {name: bonuses, kind: number, description: Bonus actions left in this turn, minimum: 0,
                  maximum: 99, depth: 0}
                - name: removed
                  kind: choice
                  description: Tiles that have left the game
                  choices: [giraffe, giraffe-male, giraffe-female, giraffe-offspring, impala, impala-male,
                    impala-female, impala-offspring, llama, llama-male, llama-female, llama-offspring,
                    meerkat, meerkat-male, meerkat-female, meerkat-offspring, ostrich, ostrich-male, ostrich-female,
                    ostrich-offspring, rhinoceros, rhinoceros-male, rhinoceros-female, rhinoceros-offspring,
                    wolf, wolf-male, wolf-female, wolf-offspring, bush, pond, rock]
                  depth: 1
                  max_items: 100
                pieces: {giraffe: giraffe, giraffe-male: male giraffe, giraffe-female: female giraffe,
                  giraffe-offspring: baby giraffe, impala: impala, impala-male: male impala, impala-female: female
                    impala, impala-offspring: baby impala, llama: llama, llama-male: male llama, llama-female: female
                    llama, llama-offspring: baby llama, meerkat: meerkat, meerkat-male: male meerkat,
                  meerkat-female: female meerkat, meerkat-offspring: baby meerkat, ostrich: ostrich, ostrich-male: male
                    ostrich, ostrich-female: female ostrich, ostrich-offspring: baby ostrich, rhinoceros: rhinoceros,
                  rhinoceros-male: male rhinoceros, rhinoceros-female: female rhinoceros, rhinoceros-offspring: baby
                    rhinoceros, wolf: wolf, wolf-male: male wolf, wolf-female: female wolf, wolf-offspring: baby
                    wolf, bush: bush, pond: pond, rock: rock}
                words: {species: species, bonus: bonus, per_enclosure: per enclosure, per_turn: per turn,
                  enclosure 1: enclosure 1, enclosure 2: enclosure 2, enclosure 3: enclosure 3, barn: barn,
                  tile: tile, truck: truck, enclosure: enclosure, opponent: opponent}
                messages:
                - key: event.passed
                  params: [player]
                  template: '{player} passes.'
                - key: event.score_changed
                  params: [player, points, score]
                  template: '{player} scores {points} and now has {score}.'
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/zooloretto-junior/pieces:
    get:
      operationId: piecesZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Draw each piece, as a `symbol` with the id `zooloretto-junior-` and its own
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema: {type: string, format: binary}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/zooloretto-junior/template:
    get:
      operationId: templateZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Make a blank score sheet
      responses:
        '200':
          description: OK
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/zooloretto-junior/new:
    post:
      operationId: newZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Start a game
      description: A seeded game also returns its secret.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ZoolorettoJuniorNewRequest'}
            example:
              players: [Ana, Ben]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorPosition'}
              example:
                state:
                  game: zooloretto-junior
                  version: 1
                  options:
                    dealer: random
                    species: [giraffe, impala, llama, meerkat]
                    bonus: per_enclosure
                  move_number: 0
                  round: 1
                  phase: turn
                  to_move: Ana
                  players:
                  - name: Ana
                    enclosures:
                    - []
                    - []
                    - []
                    barn: []
                  - name: Ben
                    enclosures:
                    - []
                    - []
                    - []
                    barn: []
                  trucks:
                  - capacity: 1
                    tiles: []
                    taken_by: null
                  - capacity: 2
                    tiles: []
                    taken_by: null
                  - capacity: 3
                    tiles: []
                    taken_by: null
                  drawn: null
                  bonuses: 0
                  removed: []
                legal_moves:
                - {type: draw, player: Ana}
                scoring:
                  final: false
                  winners: []
                  players:
                  - name: Ana
                    score: 0
                    rank: 1
                    landscape_tiles: 0
                    breakdown: []
                  - name: Ben
                    score: 0
                    rank: 1
                    landscape_tiles: 0
                    breakdown: []
                summary:
                  prompt:
                    text: 'Ana: draw a tile.'
                    key: zoo.prompt.draw
                    params: {player: Ana}
                  face_down: {giraffe: 7, giraffe-male: 2, giraffe-female: 2, impala: 7, impala-male: 2,
                    impala-female: 2, llama: 7, llama-male: 2, llama-female: 2, meerkat: 7, meerkat-male: 2,
                    meerkat-female: 2, bush: 3, pond: 3, rock: 3}
                  pile: 38
                  end_pile: 15
                  last_round: false
          headers:
            Referee-Secret:
              description: Of a seeded game. Keep it from the players, and send it with the next move.
              schema: {type: string}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/zooloretto-junior/play:
    post:
      operationId: playZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Make a move
      description: Returns the next position, the completed move and all that happened. A seeded game
        needs its secret, and returns the next one. A move is checked for `game-over`, `turn-order`, `phase`,
        the game's own rules and its outcome, in that order.
      parameters:
      - name: Referee-Secret
        in: header
        required: false
        description: 'Of a seeded game: the latest.'
        schema: {type: string, maxLength: 4096}
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ZoolorettoJuniorPlayRequest'}
            example:
              state:
                game: zooloretto-junior
                version: 1
                options:
                  dealer: random
                  species: [giraffe, impala, llama, meerkat]
                  bonus: per_enclosure
                move_number: 7
                round: 1
                phase: load
                to_move: Ana
                players:
                - name: Ana
                  enclosures:
                  - []
                  - []
                  - []
                  barn: []
                - name: Ben
                  enclosures:
                  - []
                  - [impala]
                  - []
                  barn: []
                trucks:
                - capacity: 1
                  tiles: []
                  taken_by: null
                - capacity: 2
                  tiles: [meerkat-male]
                  taken_by: null
                - capacity: 3
                  tiles: []
                  taken_by: Ben
                drawn: meerkat-male
                bonuses: 0
                removed: []
              move: {type: load, player: Ana, truck: 2}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorPlayed'}
              example:
                state:
                  game: zooloretto-junior
                  version: 1
                  options:
                    dealer: random
                    species: [giraffe, impala, llama, meerkat]
                    bonus: per_enclosure
                  move_number: 8
                  round: 1
                  phase: turn
                  to_move: Ana
                  players:
                  - name: Ana
                    enclosures:
                    - []
                    - []
                    - []
                    barn: []
                  - name: Ben
                    enclosures:
                    - []
                    - [impala]
                    - []
                    barn: []
                  trucks:
                  - capacity: 1
                    tiles: []
                    taken_by: null
                  - capacity: 2
                    tiles: [meerkat-male, meerkat-male]
                    taken_by: null
                  - capacity: 3
                    tiles: []
                    taken_by: Ben
                  drawn: null
                  bonuses: 0
                  removed: []
                legal_moves:
                - {type: draw, player: Ana}
                - {type: take, player: Ana, truck: 2}
                scoring:
                  final: false
                  winners: []
                  players:
                  - name: Ana
                    score: 0
                    rank: 2
                    landscape_tiles: 0
                    breakdown: []
                  - name: Ben
                    score: 1
                    rank: 1
                    landscape_tiles: 0
                    breakdown:
                    - rule: enclosure-points
                      enclosure: 2
                      species: impala
                      count: 1
                      points: 1
                      text: 'Enclosure 2, impalas, 1 animal: +1'
                      key: zoo.score.enclosure
                      params: {enclosure: 2, species: impala, count: 1, points: 1}
                summary:
                  prompt:
                    text: 'Ana: draw a tile or take a truck.'
                    key: zoo.prompt.draw_or_take
                    params: {player: Ana}
                  face_down: {giraffe: 7, giraffe-male: 2, giraffe-female: 2, impala: 6, impala-male: 2,
                    impala-female: 2, llama: 7, llama-male: 2, llama-female: 2, meerkat: 7, meerkat-male: 0,
                    meerkat-female: 2, bush: 3, pond: 3, rock: 3}
                  pile: 35
                  end_pile: 15
                  last_round: false
                move: {type: load, player: Ana, truck: 2}
                events:
                - type: loaded
                  player: Ana
                  tile: meerkat-male
                  truck: 2
                  text: Ana puts the male meerkat on truck 2.
                  key: zoo.event.loaded
                  params: {player: Ana, tile: meerkat-male, truck: 2}
          headers:
            Referee-Secret:
              description: Of a seeded game. Keep it from the players, and send it with the next move.
              schema: {type: string}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
  /v1/games/zooloretto-junior/advance:
    post:
      operationId: advanceZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Play a whole turn
      description: Plays `moves` in order, and then plays on for the `bots` until a person must decide.
        A refused move refuses the whole request. It takes and returns the secret as `play` does. One
        request makes at most 100 moves, counting `moves`, and 4 searches. With nothing to play, it returns
        the same position.
      parameters:
      - name: Referee-Secret
        in: header
        required: false
        description: 'Of a seeded game: the latest.'
        schema: {type: string, maxLength: 4096}
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ZoolorettoJuniorAdvanceRequest'}
            example:
              state:
                game: zooloretto-junior
                version: 1
                options:
                  dealer: random
                  species: [giraffe, impala, llama, meerkat]
                  bonus: per_enclosure
                move_number: 7
                round: 1
                phase: load
                to_move: Ana
                players:
                - name: Ana
                  enclosures:
                  - []
                  - []
                  - []
                  barn: []
                - name: Ben
                  enclosures:
                  - []
                  - [impala]
                  - []
                  barn: []
                trucks:
                - capacity: 1
                  tiles: []
                  taken_by: null
                - capacity: 2
                  tiles: [meerkat-male]
                  taken_by: null
                - capacity: 3
                  tiles: []
                  taken_by: Ben
                drawn: meerkat-male
                bonuses: 0
                removed: []
              moves:
              - {type: load, player: Ana, truck: 2}
              bots: {Ben: greedy}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorAdvanced'}
              example:
                state:
                  game: zooloretto-junior
                  version: 1
                  options:
                    dealer: random
                    species: [giraffe, impala, llama, meerkat]
                    bonus: per_enclosure
                  move_number: 8
                  round: 1
                  phase: turn
                  to_move: Ana
                  players:
                  - name: Ana
                    enclosures:
                    - []
                    - []
                    - []
                    barn: []
                  - name: Ben
                    enclosures:
                    - []
                    - [impala]
                    - []
                    barn: []
                  trucks:
                  - capacity: 1
                    tiles: []
                    taken_by: null
                  - capacity: 2
                    tiles: [meerkat-male, meerkat-male]
                    taken_by: null
                  - capacity: 3
                    tiles: []
                    taken_by: Ben
                  drawn: null
                  bonuses: 0
                  removed: []
                legal_moves:
                - {type: draw, player: Ana}
                - {type: take, player: Ana, truck: 2}
                scoring:
                  final: false
                  winners: []
                  players:
                  - name: Ana
                    score: 0
                    rank: 2
                    landscape_tiles: 0
                    breakdown: []
                  - name: Ben
                    score: 1
                    rank: 1
                    landscape_tiles: 0
                    breakdown:
                    - rule: enclosure-points
                      enclosure: 2
                      species: impala
                      count: 1
                      points: 1
                      text: 'Enclosure 2, impalas, 1 animal: +1'
                      key: zoo.score.enclosure
                      params: {enclosure: 2, species: impala, count: 1, points: 1}
                summary:
                  prompt:
                    text: 'Ana: draw a tile or take a truck.'
                    key: zoo.prompt.draw_or_take
                    params: {player: Ana}
                  face_down: {giraffe: 7, giraffe-male: 2, giraffe-female: 2, impala: 6, impala-male: 2,
                    impala-female: 2, llama: 7, llama-male: 2, llama-female: 2, meerkat: 7, meerkat-male: 0,
                    meerkat-female: 2, bush: 3, pond: 3, rock: 3}
                  pile: 35
                  end_pile: 15
                  last_round: false
                steps:
                - move: {type: load, player: Ana, truck: 2}
                  events:
                  - type: loaded
                    player: Ana
                    tile: meerkat-male
                    truck: 2
                    text: Ana puts the male meerkat on truck 2.
                    key: zoo.event.loaded
                    params: {player: Ana, tile: meerkat-male, truck: 2}
          headers:
            Referee-Secret:
              description: Of a seeded game. Keep it from the players, and send it with the next move.
              schema: {type: string}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
  /v1/games/zooloretto-junior/inspect:
    post:
      operationId: inspectZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Check a state
      description: Takes a state, or just what people see of it, and returns its whole position. With
        `explain`, also what each move would do, or why it is blocked.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ZoolorettoJuniorInspectRequest'}
            example:
              state:
                game: zooloretto-junior
                version: 1
                options:
                  dealer: random
                  species: [giraffe, impala, llama, meerkat]
                  bonus: per_enclosure
                move_number: 7
                round: 1
                phase: load
                to_move: Ana
                players:
                - name: Ana
                  enclosures:
                  - []
                  - []
                  - []
                  barn: []
                - name: Ben
                  enclosures:
                  - []
                  - [impala]
                  - []
                  barn: []
                trucks:
                - capacity: 1
                  tiles: []
                  taken_by: null
                - capacity: 2
                  tiles: [meerkat-male]
                  taken_by: null
                - capacity: 3
                  tiles: []
                  taken_by: Ben
                drawn: meerkat-male
                bonuses: 0
                removed: []
              explain: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorInspection'}
              example:
                state:
                  game: zooloretto-junior
                  version: 1
                  options:
                    dealer: random
                    species: [giraffe, impala, llama, meerkat]
                    bonus: per_enclosure
                  move_number: 7
                  round: 1
                  phase: load
                  to_move: Ana
                  players:
                  - name: Ana
                    enclosures:
                    - []
                    - []
                    - []
                    barn: []
                  - name: Ben
                    enclosures:
                    - []
                    - [impala]
                    - []
                    barn: []
                  trucks:
                  - capacity: 1
                    tiles: []
                    taken_by: null
                  - capacity: 2
                    tiles: [meerkat-male]
                    taken_by: null
                  - capacity: 3
                    tiles: []
                    taken_by: Ben
                  drawn: meerkat-male
                  bonuses: 0
                  removed: []
                legal_moves:
                - {type: load, player: Ana, truck: 1}
                - {type: load, player: Ana, truck: 2}
                scoring:
                  final: false
                  winners: []
                  players:
                  - name: Ana
                    score: 0
                    rank: 2
                    landscape_tiles: 0
                    breakdown: []
                  - name: Ben
                    score: 1
                    rank: 1
                    landscape_tiles: 0
                    breakdown:
                    - rule: enclosure-points
                      enclosure: 2
                      species: impala
                      count: 1
                      points: 1
                      text: 'Enclosure 2, impalas, 1 animal: +1'
                      key: zoo.score.enclosure
                      params: {enclosure: 2, species: impala, count: 1, points: 1}
                summary:
                  prompt:
                    text: 'Ana: put the male meerkat on a truck.'
                    key: zoo.prompt.load
                    params: {player: Ana, tile: meerkat-male}
                  face_down: {giraffe: 7, giraffe-male: 2, giraffe-female: 2, impala: 6, impala-male: 2,
                    impala-female: 2, llama: 7, llama-male: 2, llama-female: 2, meerkat: 7, meerkat-male: 0,
                    meerkat-female: 2, bush: 3, pond: 3, rock: 3}
                  pile: 35
                  end_pile: 15
                  last_round: false
                choices:
                - move: {type: load, player: Ana, truck: 1}
                  text: Put the male meerkat on truck 1
                  key: zoo.choice.load
                  params: {tile: meerkat-male, truck: 1}
                - move: {type: load, player: Ana, truck: 2}
                  text: Put the male meerkat on truck 2
                  key: zoo.choice.load
                  params: {tile: meerkat-male, truck: 2}
                previews:
                - move: {type: load, player: Ana, truck: 1}
                  events:
                  - type: loaded
                    player: Ana
                    tile: meerkat-male
                    truck: 1
                    text: Ana puts the male meerkat on truck 1.
                    key: zoo.event.loaded
                    params: {player: Ana, tile: meerkat-male, truck: 1}
                - move: {type: load, player: Ana, truck: 2}
                  events:
                  - type: loaded
                    player: Ana
                    tile: meerkat-male
                    truck: 2
                    text: Ana puts the male meerkat on truck 2.
                    key: zoo.event.loaded
                    params: {player: Ana, tile: meerkat-male, truck: 2}
                blocked:
                - move: {type: load, player: Ana, truck: 3}
                  rule: truck-room
                  detail: Ben has taken truck 3, so nothing more goes on it.
                  text: Ben has taken truck 3, so nothing more goes on it.
                  key: zoo.refusal.load_taken
                  params: {truck: 3, owner: Ben}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/zooloretto-junior/score:
    post:
      operationId: scoreZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Score final boards
      description: Takes boards alone, with no state.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ZoolorettoJuniorScoreRequest'}
            example:
              players:
              - name: Ana
                enclosures:
                - [meerkat-male, rock]
                - [meerkat-male, meerkat, rock]
                - [giraffe-male, giraffe]
                barn: [giraffe, impala, giraffe-female, impala, llama, llama, giraffe-female]
              - name: Ben
                enclosures:
                - [llama]
                - [impala, bush, impala, impala-female]
                - [giraffe-male]
                barn: [meerkat-female, llama, pond, meerkat, giraffe, impala, meerkat]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorScoring'}
              example:
                final: true
                winners: [Ana]
                players:
                - name: Ana
                  score: 1
                  rank: 1
                  landscape_tiles: 2
                  breakdown:
                  - rule: enclosure-points
                    enclosure: 1
                    species: meerkat
                    count: 1
                    points: 1
                    text: 'Enclosure 1, meerkats, 1 animal: +1'
                    key: zoo.score.enclosure
                    params: {enclosure: 1, species: meerkat, count: 1, points: 1}
                  - rule: enclosure-points
                    enclosure: 2
                    species: meerkat
                    count: 2
                    points: 2
                    text: 'Enclosure 2, meerkats, 2 animals: +2'
                    key: zoo.score.enclosure
                    params: {enclosure: 2, species: meerkat, count: 2, points: 2}
                  - rule: enclosure-points
                    enclosure: 3
                    species: giraffe
                    count: 2
                    points: 2
                    text: 'Enclosure 3, giraffes, 2 animals: +2'
                    key: zoo.score.enclosure
                    params: {enclosure: 3, species: giraffe, count: 2, points: 2}
                  - rule: landscape-points
                    kind: rock
                    points: 2
                    text: 'Landscape, rocks: +2'
                    key: zoo.score.landscape
                    params: {kind: rock, points: 2}
                  - rule: barn-penalty
                    kind: giraffe
                    points: -2
                    text: 'Barn, giraffes: -2'
                    key: zoo.score.barn
                    params: {kind: giraffe, points: -2}
                  - rule: barn-penalty
                    kind: impala
                    points: -2
                    text: 'Barn, impalas: -2'
                    key: zoo.score.barn
                    params: {kind: impala, points: -2}
                  - rule: barn-penalty
                    kind: llama
                    points: -2
                    text: 'Barn, llamas: -2'
                    key: zoo.score.barn
                    params: {kind: llama, points: -2}
                - name: Ben
                  score: -3
                  rank: 2
                  landscape_tiles: 1
                  breakdown:
                  - rule: enclosure-points
                    enclosure: 1
                    species: llama
                    count: 1
                    points: 1
                    text: 'Enclosure 1, llamas, 1 animal: +1'
                    key: zoo.score.enclosure
                    params: {enclosure: 1, species: llama, count: 1, points: 1}
                  - rule: enclosure-points
                    enclosure: 2
                    species: impala
                    count: 3
                    points: 3
                    text: 'Enclosure 2, impalas, 3 animals: +3'
                    key: zoo.score.enclosure
                    params: {enclosure: 2, species: impala, count: 3, points: 3}
                  - rule: enclosure-points
                    enclosure: 3
                    species: giraffe
                    count: 1
                    points: 1
                    text: 'Enclosure 3, giraffes, 1 animal: +1'
                    key: zoo.score.enclosure
                    params: {enclosure: 3, species: giraffe, count: 1, points: 1}
                  - rule: landscape-points
                    kind: bush
                    points: 2
                    text: 'Landscape, bushes: +2'
                    key: zoo.score.landscape
                    params: {kind: bush, points: 2}
                  - rule: barn-penalty
                    kind: giraffe
                    points: -2
                    text: 'Barn, giraffes: -2'
                    key: zoo.score.barn
                    params: {kind: giraffe, points: -2}
                  - rule: barn-penalty
                    kind: impala
                    points: -2
                    text: 'Barn, impalas: -2'
                    key: zoo.score.barn
                    params: {kind: impala, points: -2}
                  - rule: barn-penalty
                    kind: llama
                    points: -2
                    text: 'Barn, llamas: -2'
                    key: zoo.score.barn
                    params: {kind: llama, points: -2}
                  - rule: barn-penalty
                    kind: meerkat
                    points: -2
                    text: 'Barn, meerkats: -2'
                    key: zoo.score.barn
                    params: {kind: meerkat, points: -2}
                  - rule: barn-penalty
                    kind: pond
                    points: -2
                    text: 'Barn, ponds: -2'
                    key: zoo.score.barn
                    params: {kind: pond, points: -2}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/zooloretto-junior/hint:
    post:
      operationId: hintZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Rank the legal moves
      description: Sees only the public state. A finished game has no hints.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ZoolorettoJuniorHintRequest'}
            example:
              state:
                game: zooloretto-junior
                version: 1
                options:
                  dealer: random
                  species: [giraffe, impala, llama, meerkat]
                  bonus: per_enclosure
                move_number: 7
                round: 1
                phase: load
                to_move: Ana
                players:
                - name: Ana
                  enclosures:
                  - []
                  - []
                  - []
                  barn: []
                - name: Ben
                  enclosures:
                  - []
                  - [impala]
                  - []
                  barn: []
                trucks:
                - capacity: 1
                  tiles: []
                  taken_by: null
                - capacity: 2
                  tiles: [meerkat-male]
                  taken_by: null
                - capacity: 3
                  tiles: []
                  taken_by: Ben
                drawn: meerkat-male
                bonuses: 0
                removed: []
              level: greedy
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorHints'}
              example:
                moves:
                - move: {type: load, player: Ana, truck: 2}
                  text: makes the truck worth +2, and nobody else can take it
                  key: zoo.hint.load_alone
                  params: {truck: 2, points: 2}
                - move: {type: load, player: Ana, truck: 1}
                  text: makes the truck worth +1, and nobody else can take it
                  key: zoo.hint.load_alone
                  params: {truck: 1, points: 1}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/zooloretto-junior/render:
    post:
      operationId: renderZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Draw a state
      description: An SVG with a text alternative. What can be clicked has a `data-move`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ZoolorettoJuniorRenderRequest'}
            example:
              state:
                game: zooloretto-junior
                version: 1
                options:
                  dealer: random
                  species: [giraffe, impala, llama, meerkat]
                  bonus: per_enclosure
                move_number: 7
                round: 1
                phase: load
                to_move: Ana
                players:
                - name: Ana
                  enclosures:
                  - []
                  - []
                  - []
                  barn: []
                - name: Ben
                  enclosures:
                  - []
                  - [impala]
                  - []
                  barn: []
                trucks:
                - capacity: 1
                  tiles: []
                  taken_by: null
                - capacity: 2
                  tiles: [meerkat-male]
                  taken_by: null
                - capacity: 3
                  tiles: []
                  taken_by: Ben
                drawn: meerkat-male
                bonuses: 0
                removed: []
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema: {type: string}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/zooloretto-junior/replay:
    post:
      operationId: replayZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Judge one log
      description: Any verdict is a 200. The log may also be sent as text or a spreadsheet, with `until`
        and `steps` in the query. A body that is a JSON object is read as JSON, whatever its type. A seeded
        log returns its position's secret. Any secret of the game may stand in for its seed.
      parameters:
      - name: Referee-Secret
        in: header
        required: false
        description: 'Of a seeded game: any, in place of its seed.'
        schema: {type: string, maxLength: 4096}
      - name: until
        in: query
        required: false
        description: Stop after this many entries, and supply no passes after the last one.
        schema: {type: integer, minimum: 0, maximum: 20000}
      - name: steps
        in: query
        required: false
        description: Add the state and events after each move.
        schema: {type: boolean}
      - name: repair
        in: query
        required: false
        description: 'Add `repairs` to a faulty report: the likeliest edits that would make the log right.'
        schema: {type: boolean}
      - name: keep
        in: query
        required: false
        description: The entries, counted from 1, that repairs must leave alone. It implies `repair`.
        schema:
          type: array
          items: {type: integer, minimum: 1, maximum: 20000}
          minItems: 1
          maxItems: 100
        explode: false
      - name: filled_in
        in: query
        required: false
        description: The entries' players were filled in by an app, and not observed. Each entry then
          goes to whoever is to move, even if `keep` lists it, and repairs know forgotten and doubled
          turns. Their `edits` also give later entries to the right players. It does not imply `repair`.
        schema: {type: boolean}
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ZoolorettoJuniorReplayRequest'}
            example:
              game: zooloretto-junior
              players: [Ana, Ben]
              options: {dealer: random}
              moves:
              - {type: draw, player: Ana, tile: impala}
              - {type: load, player: Ana, truck: 3}
          text/plain:
            schema: {type: string, format: binary}
            example: 'game: zooloretto-junior

              id: Table 1

              players: Ana, Ben

              scores: Ana 36, Ben 34

              '
          text/csv:
            schema: {type: string, format: binary}
          text/tab-separated-values:
            schema: {type: string, format: binary}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
          application/vnd.oasis.opendocument.spreadsheet:
            schema: {type: string, format: binary}
          application/vnd.ms-excel:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorReport'}
              example:
                game: zooloretto-junior
                players: [Ana, Ben]
                verdict: incomplete
                evidence: moves
                notes: ['No species are given: assumed giraffe, impala, llama and meerkat.']
                scoring:
                  final: false
                  winners: []
                  players:
                  - name: Ana
                    score: 0
                    rank: 1
                    landscape_tiles: 0
                    breakdown: []
                  - name: Ben
                    score: 0
                    rank: 1
                    landscape_tiles: 0
                    breakdown: []
                position:
                  state:
                    game: zooloretto-junior
                    version: 1
                    options:
                      dealer: random
                      species: [giraffe, impala, llama, meerkat]
                      bonus: per_enclosure
                    move_number: 2
                    round: 1
                    phase: turn
                    to_move: Ben
                    players:
                    - name: Ana
                      enclosures:
                      - []
                      - []
                      - []
                      barn: []
                    - name: Ben
                      enclosures:
                      - []
                      - []
                      - []
                      barn: []
                    trucks:
                    - capacity: 1
                      tiles: []
                      taken_by: null
                    - capacity: 2
                      tiles: []
                      taken_by: null
                    - capacity: 3
                      tiles: [impala]
                      taken_by: null
                    drawn: null
                    bonuses: 0
                    removed: []
                  legal_moves:
                  - {type: draw, player: Ben}
                  - {type: take, player: Ben, truck: 3}
                  scoring:
                    final: false
                    winners: []
                    players:
                    - name: Ana
                      score: 0
                      rank: 1
                      landscape_tiles: 0
                      breakdown: []
                    - name: Ben
                      score: 0
                      rank: 1
                      landscape_tiles: 0
                      breakdown: []
                  summary:
                    prompt:
                      text: 'Ben: draw a tile or take a truck.'
                      key: zoo.prompt.draw_or_take
                      params: {player: Ben}
                    face_down: {giraffe: 7, giraffe-male: 2, giraffe-female: 2, impala: 6, impala-male: 2,
                      impala-female: 2, llama: 7, llama-male: 2, llama-female: 2, meerkat: 7, meerkat-male: 2,
                      meerkat-female: 2, bush: 3, pond: 3, rock: 3}
                    pile: 37
                    end_pile: 15
                    last_round: false
                moves:
                - {type: draw, player: Ana, tile: impala}
                - {type: load, player: Ana, truck: 3}
                stands: false
          headers:
            Referee-Secret:
              description: Of a seeded game. Keep it from the players, and send it with the next move.
              schema: {type: string}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
  /v1/games/zooloretto-junior/review:
    post:
      operationId: reviewZoolorettoJunior
      tags: [Zooloretto Junior]
      summary: Review a game
      description: Takes a log as `replay` does, finished or not. Returns each player's chance to win
        after each entry, the choices that cost most, and the luck that swung the game. It takes some
        seconds, and at most 1000 moves. The same log gives the same review.
      parameters:
      - name: Referee-Secret
        in: header
        required: false
        description: 'Of a seeded game: any, in place of its seed.'
        schema: {type: string, maxLength: 4096}
      - name: until
        in: query
        required: false
        description: Stop after this many entries, and supply no passes after the last one.
        schema: {type: integer, minimum: 0, maximum: 20000}
      - name: filled_in
        in: query
        required: false
        description: The entries' players were filled in by an app, and not observed. Each entry then
          goes to whoever is to move, even if `keep` lists it, and repairs know forgotten and doubled
          turns. Their `edits` also give later entries to the right players. It does not imply `repair`.
        schema: {type: boolean}
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ZoolorettoJuniorReviewRequest'}
            example:
              game: zooloretto-junior
              players: [Ana, Ben]
              moves: []
          text/plain:
            schema: {type: string, format: binary}
            example: 'game: zooloretto-junior

              id: Table 1

              players: Ana, Ben

              scores: Ana 36, Ben 34

              '
          text/csv:
            schema: {type: string, format: binary}
          text/tab-separated-values:
            schema: {type: string, format: binary}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
          application/vnd.oasis.opendocument.spreadsheet:
            schema: {type: string, format: binary}
          application/vnd.ms-excel:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorReview'}
              example:
                verdict: incomplete
                chances:
                - move: 0
                  players: {Ana: 0.548, Ben: 0.452}
                moments: []
                luck: []
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/ZoolorettoJuniorProblem'}
  /v1/games/wildtastic-five:
    get:
      operationId: describeWildtasticFive
      tags: [Wildtastic Five]
      summary: 'Describe the game: its options, components, rules and messages'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WildtasticFiveCatalogue'}
              example:
                id: wildtastic-five
                name: Wildtastic Five
                min_players: 2
                max_players: 6
                options:
                - name: dealer
                  kind: choice
                  description: Who supplies dice and face-down pieces. The default is `random`, or `seeded`
                    with a seed.
                  choices: [random, seeded, table]
                  depth: 0
                - name: sets
                  kind: number
                  description: 'Sets of 15 tokens: 3 to 6, and at least one a player. The default is the
                    fewest allowed; the retail box uses one more than there are players.'
                  minimum: 1
                  maximum: 99
                  depth: 0
                  values:
                  - {players: 2, value: 3, label: '3 sets, with the retail box''s extra set'}
                  - {players: 2, value: 4, label: 4 sets}
                  - {players: 2, value: 5, label: 5 sets}
                  - {players: 2, value: 6, label: 6 sets}
                  - {players: 3, value: 3, label: '3 sets, as in the rulebook'}
                  - {players: 3, value: 4, label: '4 sets, with the retail box''s extra set'}
                  - {players: 3, value: 5, label: 5 sets}
                  - {players: 3, value: 6, label: 6 sets}
                  - {players: 4, value: 4, label: '4 sets, as in the rulebook'}
                  - {players: 4, value: 5, label: '5 sets, with the retail box''s extra set'}
                  - {players: 4, value: 6, label: 6 sets}
                  - {players: 5, value: 5, label: '5 sets, as in the rulebook'}
                  - {players: 5, value: 6, label: '6 sets, with the retail box''s extra set'}
                  - {players: 6, value: 6, label: '6 sets, as in the rulebook'}
                overview: ['Be the first to fill your park with 5 fish, 4 meerkats, 3 alpacas, 2 orangutans
                    and a polar bear.', 'Each round starts with a roll. On your turn, take a die. Then
                    either collect a face-down token for each zone that is not full, or reveal as many
                    of your tokens as the die shows and place one for free. The others may buy the rest
                    from you.', 'Face-down tokens are your money: a fish costs 1, and a polar bear 5.
                    Your score is the number of animals in your park.', The game ends at once when someone
                    places a fifteenth animal.]
                components:
                  animals:
                    fish: {zone: Ocean, zone_id: ocean, spaces: 5, value: 1}
                    meerkat: {zone: Savannah, zone_id: savannah, spaces: 4, value: 2}
                    alpaca: {zone: Highlands, zone_id: highlands, spaces: 3, value: 3}
                    orangutan: {zone: Jungle, zone_id: jungle, spaces: 2, value: 4}
                    polar-bear: {zone: Ice, zone_id: ice, spaces: 1, value: 5}
                  sets: 6
                  set_size: 15
                  starting_supply: 10
                rules:
                - {id: game-over, text: 'Once the game has ended, nobody moves.', ruling: null}
                - {id: turn-order, text: 'Only the player to move may move. The list of players is the
                    clockwise seating. A player who could only pass is skipped; any other move is asked
                    for, even a forced one.', ruling: 'The first player listed starts. The printed rules
                    leave the choice to the table, so draw lots before you list the players.'}
                phases:
                  roll: [roll]
                  turn: [collect, reveal]
                  place: [place]
                  trade: [buy, pass]
                  second: [buy, pass]
                  over: []
                moves:
                - type: roll
                  label: roll the dice
                  begins_turn: true
                  members:
                  - {name: dice, kind: number, description: The outcome., minimum: 1, maximum: 6, depth: 1,
                    max_items: 17, outcome: true}
                - type: collect
                  label: collect tokens
                  begins_turn: true
                  members:
                  - {name: die, kind: number, description: Its pips., minimum: 1, maximum: 6, depth: 0}
                board:
                - {name: fish, kind: number, description: '', minimum: 0, maximum: 999, depth: 0, parent: park}
                - {name: meerkat, kind: number, description: '', minimum: 0, maximum: 999, depth: 0, parent: park}
                table:
                - {name: supply, kind: number, description: Face-down tokens in the player's supply, minimum: 0,
                  maximum: 999, depth: 0, parent: players}
                - {name: die, kind: number, description: Die taken in this round, minimum: 1, maximum: 6,
                  depth: 0, parent: players}
                - {name: dice, kind: number, description: Dice that nobody has taken yet, minimum: 1,
                  maximum: 6, depth: 1, max_items: 17}
                - {name: to_move, kind: name, description: Whose turn it is, depth: 0}
                - name: offer
                  kind: choice
                  description: Face-up animals on offer
                  choices: [fish, meerkat, alpaca, orangutan, polar-bear]
                  depth: 1
                  max_items: 90
                - {name: seller, kind: name, description: Who turned them up, depth: 0}
                pieces: {fish: fish, meerkat: meerkat, alpaca: alpaca, orangutan: orangutan, polar-bear: polar
                    bear}
                words: {sets: sets, dice: dice, die: die, animals: animals, animal: animal}
                messages:
                - key: event.passed
                  params: [player]
                  template: '{player} passes.'
                - key: event.score_changed
                  params: [player, points, score]
                  template: '{player} scores {points} and now has {score}.'
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/wildtastic-five/pieces:
    get:
      operationId: piecesWildtasticFive
      tags: [Wildtastic Five]
      summary: Draw each piece, as a `symbol` with the id `wildtastic-five-` and its own
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema: {type: string, format: binary}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/wildtastic-five/template:
    get:
      operationId: templateWildtasticFive
      tags: [Wildtastic Five]
      summary: Make a blank score sheet
      responses:
        '200':
          description: OK
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/wildtastic-five/new:
    post:
      operationId: newWildtasticFive
      tags: [Wildtastic Five]
      summary: Start a game
      description: A seeded game also returns its secret.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WildtasticFiveNewRequest'}
            example:
              players: [Ana, Ben]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WildtasticFivePosition'}
              example:
                state:
                  game: wildtastic-five
                  version: 1
                  options: {dealer: random, sets: 3}
                  move_number: 0
                  round: 1
                  phase: roll
                  to_move: Ana
                  players:
                  - name: Ana
                    park: {fish: 0, meerkat: 0, alpaca: 0, orangutan: 0, polar-bear: 0}
                    supply: 10
                    die: null
                  - name: Ben
                    park: {fish: 0, meerkat: 0, alpaca: 0, orangutan: 0, polar-bear: 0}
                    supply: 10
                    die: null
                  first_player: Ana
                  seller: null
                  dice: []
                  offer: []
                  general_supply: 25
                  known_in_general_supply: []
                legal_moves:
                - {type: roll, player: Ana}
                scoring:
                  final: false
                  winners: []
                  players:
                  - name: Ana
                    score: 0
                    rank: 1
                    breakdown: []
                  - name: Ben
                    score: 0
                    rank: 1
                    breakdown: []
                summary:
                  prompt:
                    text: 'Ana: roll 3 dice.'
                    key: park.prompt.roll
                    params: {player: Ana, count: 3}
                  face_down: {fish: 15, meerkat: 12, alpaca: 9, orangutan: 6, polar-bear: 3}
                  revealable: {fish: 15, meerkat: 12, alpaca: 9, orangutan: 6, polar-bear: 3}
                  dice_per_roll: 3
          headers:
            Referee-Secret:
              description: Of a seeded game. Keep it from the players, and send it with the next move.
              schema: {type: string}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/wildtastic-five/play:
    post:
      operationId: playWildtasticFive
      tags: [Wildtastic Five]
      summary: Make a move
      description: Returns the next position, the completed move and all that happened. A seeded game
        needs its secret, and returns the next one. A move is checked for `game-over`, `turn-order`, `phase`,
        the game's own rules and its outcome, in that order.
      parameters:
      - name: Referee-Secret
        in: header
        required: false
        description: 'Of a seeded game: the latest.'
        schema: {type: string, maxLength: 4096}
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WildtasticFivePlayRequest'}
            example:
              state:
                game: wildtastic-five
                version: 1
                options: {dealer: random, sets: 3}
                move_number: 6
                round: 1
                phase: place
                to_move: Ben
                players:
                - name: Ana
                  park: {fish: 0, meerkat: 2, alpaca: 0, orangutan: 0, polar-bear: 0}
                  supply: 6
                  die: 4
                - name: Ben
                  park: {fish: 0, meerkat: 1, alpaca: 0, orangutan: 0, polar-bear: 0}
                  supply: 3
                  die: 5
                first_player: Ana
                seller: Ben
                dice: [4]
                offer: [alpaca, polar-bear, alpaca, orangutan, fish]
                general_supply: 28
                known_in_general_supply: [fish]
              move: {type: place, player: Ben, animal: alpaca}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WildtasticFivePlayed'}
              example:
                state:
                  game: wildtastic-five
                  version: 1
                  options: {dealer: random, sets: 3}
                  move_number: 7
                  round: 1
                  phase: trade
                  to_move: Ana
                  players:
                  - name: Ana
                    park: {fish: 0, meerkat: 2, alpaca: 0, orangutan: 0, polar-bear: 0}
                    supply: 6
                    die: 4
                  - name: Ben
                    park: {fish: 0, meerkat: 1, alpaca: 1, orangutan: 0, polar-bear: 0}
                    supply: 3
                    die: 5
                  first_player: Ana
                  seller: Ben
                  dice: [4]
                  offer: [polar-bear, alpaca, orangutan, fish]
                  general_supply: 28
                  known_in_general_supply: [fish]
                legal_moves:
                - {type: buy, player: Ana, animal: fish}
                - {type: buy, player: Ana, animal: alpaca}
                - {type: buy, player: Ana, animal: orangutan}
                - {type: buy, player: Ana, animal: polar-bear}
                - {type: pass, player: Ana}
                scoring:
                  final: false
                  winners: []
                  players:
                  - name: Ana
                    score: 2
                    rank: 1
                    breakdown:
                    - rule: win
                      zone: Savannah
                      zone_id: savannah
                      animal: meerkat
                      points: 2
                      text: 'Savannah, meerkats: +2'
                      key: park.score.zone
                      params: {zone: Savannah, zone_id: savannah, animal: meerkat, points: 2}
                  - name: Ben
                    score: 2
                    rank: 1
                    breakdown:
                    - rule: win
                      zone: Savannah
                      zone_id: savannah
                      animal: meerkat
                      points: 1
                      text: 'Savannah, meerkats: +1'
                      key: park.score.zone
                      params: {zone: Savannah, zone_id: savannah, animal: meerkat, points: 1}
                    - rule: win
                      zone: Highlands
                      zone_id: highlands
                      animal: alpaca
                      points: 1
                      text: 'Highlands, alpacas: +1'
                      key: park.score.zone
                      params: {zone: Highlands, zone_id: highlands, animal: alpaca, points: 1}
                summary:
                  prompt:
                    text: 'Ana: buy an animal from Ben, or pass.'
                    key: park.prompt.trade
                    params: {player: Ana, seller: Ben}
                  face_down: {fish: 14, meerkat: 9, alpaca: 7, orangutan: 5, polar-bear: 2}
                  revealable: {fish: 13, meerkat: 9, alpaca: 7, orangutan: 5, polar-bear: 2}
                  dice_per_roll: 3
                move: {type: place, player: Ben, animal: alpaca}
                events:
                - type: placed
                  player: Ben
                  animal: alpaca
                  text: Ben places an alpaca.
                  key: park.event.placed
                  params: {player: Ben, animal: alpaca}
                - type: score_changed
                  player: Ben
                  points: 1
                  score: 2
                  text: Ben scores +1 and now has 2.
                  key: event.score_changed
                  params: {player: Ben, points: 1, score: 2}
          headers:
            Referee-Secret:
              description: Of a seeded game. Keep it from the players, and send it with the next move.
              schema: {type: string}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
  /v1/games/wildtastic-five/advance:
    post:
      operationId: advanceWildtasticFive
      tags: [Wildtastic Five]
      summary: Play a whole turn
      description: Plays `moves` in order, and then plays on for the `bots` until a person must decide.
        A refused move refuses the whole request. It takes and returns the secret as `play` does. One
        request makes at most 100 moves, counting `moves`, and 4 searches. With nothing to play, it returns
        the same position.
      parameters:
      - name: Referee-Secret
        in: header
        required: false
        description: 'Of a seeded game: the latest.'
        schema: {type: string, maxLength: 4096}
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WildtasticFiveAdvanceRequest'}
            example:
              state:
                game: wildtastic-five
                version: 1
                options: {dealer: random, sets: 3}
                move_number: 6
                round: 1
                phase: place
                to_move: Ben
                players:
                - name: Ana
                  park: {fish: 0, meerkat: 2, alpaca: 0, orangutan: 0, polar-bear: 0}
                  supply: 6
                  die: 4
                - name: Ben
                  park: {fish: 0, meerkat: 1, alpaca: 0, orangutan: 0, polar-bear: 0}
                  supply: 3
                  die: 5
                first_player: Ana
                seller: Ben
                dice: [4]
                offer: [alpaca, polar-bear, alpaca, orangutan, fish]
                general_supply: 28
                known_in_general_supply: [fish]
              moves:
              - {type: place, player: Ben, animal: alpaca}
              bots: {Ben: greedy}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WildtasticFiveAdvanced'}
              example:
                state:
                  game: wildtastic-five
                  version: 1
                  options: {dealer: random, sets: 3}
                  move_number: 7
                  round: 1
                  phase: trade
                  to_move: Ana
                  players:
                  - name: Ana
                    park: {fish: 0, meerkat: 2, alpaca: 0, orangutan: 0, polar-bear: 0}
                    supply: 6
                    die: 4
                  - name: Ben
                    park: {fish: 0, meerkat: 1, alpaca: 1, orangutan: 0, polar-bear: 0}
                    supply: 3
                    die: 5
                  first_player: Ana
                  seller: Ben
                  dice: [4]
                  offer: [polar-bear, alpaca, orangutan, fish]
                  general_supply: 28
                  known_in_general_supply: [fish]
                legal_moves:
                - {type: buy, player: Ana, animal: fish}
                - {type: buy, player: Ana, animal: alpaca}
                - {type: buy, player: Ana, animal: orangutan}
                - {type: buy, player: Ana, animal: polar-bear}
                - {type: pass, player: Ana}
                scoring:
                  final: false
                  winners: []
                  players:
                  - name: Ana
                    score: 2
                    rank: 1
                    breakdown:
                    - rule: win
                      zone: Savannah
                      zone_id: savannah
                      animal: meerkat
                      points: 2
                      text: 'Savannah, meerkats: +2'
                      key: park.score.zone
                      params: {zone: Savannah, zone_id: savannah, animal: meerkat, points: 2}
                  - name: Ben
                    score: 2
                    rank: 1
                    breakdown:
                    - rule: win
                      zone: Savannah
                      zone_id: savannah
                      animal: meerkat
                      points: 1
                      text: 'Savannah, meerkats: +1'
                      key: park.score.zone
                      params: {zone: Savannah, zone_id: savannah, animal: meerkat, points: 1}
                    - rule: win
                      zone: Highlands
                      zone_id: highlands
                      animal: alpaca
                      points: 1
                      text: 'Highlands, alpacas: +1'
                      key: park.score.zone
                      params: {zone: Highlands, zone_id: highlands, animal: alpaca, points: 1}
                summary:
                  prompt:
                    text: 'Ana: buy an animal from Ben, or pass.'
                    key: park.prompt.trade
                    params: {player: Ana, seller: Ben}
                  face_down: {fish: 14, meerkat: 9, alpaca: 7, orangutan: 5, polar-bear: 2}
                  revealable: {fish: 13, meerkat: 9, alpaca: 7, orangutan: 5, polar-bear: 2}
                  dice_per_roll: 3
                steps:
                - move: {type: place, player: Ben, animal: alpaca}
                  events:
                  - type: placed
                    player: Ben
                    animal: alpaca
                    text: Ben places an alpaca.
                    key: park.event.placed
                    params: {player: Ben, animal: alpaca}
                  - type: score_changed
                    player: Ben
                    points: 1
                    score: 2
                    text: Ben scores +1 and now has 2.
                    key: event.score_changed
                    params: {player: Ben, points: 1, score: 2}
          headers:
            Referee-Secret:
              description: Of a seeded game. Keep it from the players, and send it with the next move.
              schema: {type: string}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
  /v1/games/wildtastic-five/inspect:
    post:
      operationId: inspectWildtasticFive
      tags: [Wildtastic Five]
      summary: Check a state
      description: Takes a state, or just what people see of it, and returns its whole position. With
        `explain`, also what each move would do, or why it is blocked.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WildtasticFiveInspectRequest'}
            example:
              state:
                game: wildtastic-five
                version: 1
                options: {dealer: random, sets: 3}
                move_number: 6
                round: 1
                phase: place
                to_move: Ben
                players:
                - name: Ana
                  park: {fish: 0, meerkat: 2, alpaca: 0, orangutan: 0, polar-bear: 0}
                  supply: 6
                  die: 4
                - name: Ben
                  park: {fish: 0, meerkat: 1, alpaca: 0, orangutan: 0, polar-bear: 0}
                  supply: 3
                  die: 5
                first_player: Ana
                seller: Ben
                dice: [4]
                offer: [alpaca, polar-bear, alpaca, orangutan, fish]
                general_supply: 28
                known_in_general_supply: [fish]
              explain: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WildtasticFiveInspection'}
              example:
                state:
                  game: wildtastic-five
                  version: 1
                  options: {dealer: random, sets: 3}
                  move_number: 6
                  round: 1
                  phase: place
                  to_move: Ben
                  players:
                  - name: Ana
                    park: {fish: 0, meerkat: 2, alpaca: 0, orangutan: 0, polar-bear: 0}
                    supply: 6
                    die: 4
                  - name: Ben
                    park: {fish: 0, meerkat: 1, alpaca: 0, orangutan: 0, polar-bear: 0}
                    supply: 3
                    die: 5
                  first_player: Ana
                  seller: Ben
                  dice: [4]
                  offer: [alpaca, polar-bear, alpaca, orangutan, fish]
                  general_supply: 28
                  known_in_general_supply: [fish]
                legal_moves:
                - {type: place, player: Ben, animal: fish}
                - {type: place, player: Ben, animal: alpaca}
                - {type: place, player: Ben, animal: orangutan}
                - {type: place, player: Ben, animal: polar-bear}
                scoring:
                  final: false
                  winners: []
                  players:
                  - name: Ana
                    score: 2
                    rank: 1
                    breakdown:
                    - rule: win
                      zone: Savannah
                      zone_id: savannah
                      animal: meerkat
                      points: 2
                      text: 'Savannah, meerkats: +2'
                      key: park.score.zone
                      params: {zone: Savannah, zone_id: savannah, animal: meerkat, points: 2}
                  - name: Ben
                    score: 1
                    rank: 2
                    breakdown:
                    - rule: win
                      zone: Savannah
                      zone_id: savannah
                      animal: meerkat
                      points: 1
                      text: 'Savannah, meerkats: +1'
                      key: park.score.zone
                      params: {zone: Savannah, zone_id: savannah, animal: meerkat, points: 1}
                summary:
                  prompt:
                    text: 'Ben: place one of the revealed animals for free.'
                    key: park.prompt.place
                    params: {player: Ben}
                  face_down: {fish: 14, meerkat: 9, alpaca: 7, orangutan: 5, polar-bear: 2}
                  revealable: {fish: 13, meerkat: 9, alpaca: 7, orangutan: 5, polar-bear: 2}
                  dice_per_roll: 3
                choices:
                - move: {type: place, player: Ben, animal: fish}
                  text: Place a fish
                  key: park.choice.place
                  params: {animal: fish}
                - move: {type: place, player: Ben, animal: alpaca}
                  text: Place an alpaca
                  key: park.choice.place
                  params: {animal: alpaca}
                - move: {type: place, player: Ben, animal: orangutan}
                  text: Place an orangutan
                  key: park.choice.place
                  params: {animal: orangutan}
                - move: {type: place, player: Ben, animal: polar-bear}
                  text: Place a polar bear
                  key: park.choice.place
                  params: {animal: polar-bear}
                previews:
                - move: {type: place, player: Ben, animal: fish}
                  events:
                  - type: placed
                    player: Ben
                    animal: fish
                    text: Ben places a fish.
                    key: park.event.placed
                    params: {player: Ben, animal: fish}
                  - type: score_changed
                    player: Ben
                    points: 1
                    score: 2
                    text: Ben scores +1 and now has 2.
                    key: event.score_changed
                    params: {player: Ben, points: 1, score: 2}
                - move: {type: place, player: Ben, animal: alpaca}
                  events:
                  - type: placed
                    player: Ben
                    animal: alpaca
                    text: Ben places an alpaca.
                    key: park.event.placed
                    params: {player: Ben, animal: alpaca}
                  - type: score_changed
                    player: Ben
                    points: 1
                    score: 2
                    text: Ben scores +1 and now has 2.
                    key: event.score_changed
                    params: {player: Ben, points: 1, score: 2}
                - move: {type: place, player: Ben, animal: orangutan}
                  events:
                  - type: placed
                    player: Ben
                    animal: orangutan
                    text: Ben places an orangutan.
                    key: park.event.placed
                    params: {player: Ben, animal: orangutan}
                  - type: score_changed
                    player: Ben
                    points: 1
                    score: 2
                    text: Ben scores +1 and now has 2.
                    key: event.score_changed
                    params: {player: Ben, points: 1, score: 2}
                - move: {type: place, player: Ben, animal: polar-bear}
                  events:
                  - type: placed
                    player: Ben
                    animal: polar-bear
                    text: Ben places a polar bear.
                    key: park.event.placed
                    params: {player: Ben, animal: polar-bear}
                  - type: score_changed
                    player: Ben
                    points: 1
                    score: 2
                    text: Ben scores +1 and now has 2.
                    key: event.score_changed
                    params: {player: Ben, points: 1, score: 2}
                blocked: []
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/wildtastic-five/score:
    post:
      operationId: scoreWildtasticFive
      tags: [Wildtastic Five]
      summary: Score final boards
      description: Takes boards alone, with no state.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WildtasticFiveScoreRequest'}
            example:
              players:
              - name: Ana
                park: {fish: 5, meerkat: 4, alpaca: 3, orangutan: 2, polar-bear: 1}
              - name: Ben
                park: {fish: 5, meerkat: 3, alpaca: 3, orangutan: 2, polar-bear: 0}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WildtasticFiveScoring'}
              example:
                final: true
                winners: [Ana]
                players:
                - name: Ana
                  score: 15
                  rank: 1
                  breakdown:
                  - rule: win
                    zone: Ocean
                    zone_id: ocean
                    animal: fish
                    points: 5
                    text: 'Ocean, fish: +5'
                    key: park.score.zone
                    params: {zone: Ocean, zone_id: ocean, animal: fish, points: 5}
                  - rule: win
                    zone: Savannah
                    zone_id: savannah
                    animal: meerkat
                    points: 4
                    text: 'Savannah, meerkats: +4'
                    key: park.score.zone
                    params: {zone: Savannah, zone_id: savannah, animal: meerkat, points: 4}
                  - rule: win
                    zone: Highlands
                    zone_id: highlands
                    animal: alpaca
                    points: 3
                    text: 'Highlands, alpacas: +3'
                    key: park.score.zone
                    params: {zone: Highlands, zone_id: highlands, animal: alpaca, points: 3}
                  - rule: win
                    zone: Jungle
                    zone_id: jungle
                    animal: orangutan
                    points: 2
                    text: 'Jungle, orangutans: +2'
                    key: park.score.zone
                    params: {zone: Jungle, zone_id: jungle, animal: orangutan, points: 2}
                  - rule: win
                    zone: Ice
                    zone_id: ice
                    animal: polar-bear
                    points: 1
                    text: 'Ice, polar bears: +1'
                    key: park.score.zone
                    params: {zone: Ice, zone_id: ice, animal: polar-bear, points: 1}
                - name: Ben
                  score: 13
                  rank: 2
                  breakdown:
                  - rule: win
                    zone: Ocean
                    zone_id: ocean
                    animal: fish
                    points: 5
                    text: 'Ocean, fish: +5'
                    key: park.score.zone
                    params: {zone: Ocean, zone_id: ocean, animal: fish, points: 5}
                  - rule: win
                    zone: Savannah
                    zone_id: savannah
                    animal: meerkat
                    points: 3
                    text: 'Savannah, meerkats: +3'
                    key: park.score.zone
                    params: {zone: Savannah, zone_id: savannah, animal: meerkat, points: 3}
                  - rule: win
                    zone: Highlands
                    zone_id: highlands
                    animal: alpaca
                    points: 3
                    text: 'Highlands, alpacas: +3'
                    key: park.score.zone
                    params: {zone: Highlands, zone_id: highlands, animal: alpaca, points: 3}
                  - rule: win
                    zone: Jungle
                    zone_id: jungle
                    animal: orangutan
                    points: 2
                    text: 'Jungle, orangutans: +2'
                    key: park.score.zone
                    params: {zone: Jungle, zone_id: jungle, animal: orangutan, points: 2}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/wildtastic-five/hint:
    post:
      operationId: hintWildtasticFive
      tags: [Wildtastic Five]
      summary: Rank the legal moves
      description: Sees only the public state. A finished game has no hints.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WildtasticFiveHintRequest'}
            example:
              state:
                game: wildtastic-five
                version: 1
                options: {dealer: random, sets: 3}
                move_number: 6
                round: 1
                phase: place
                to_move: Ben
                players:
                - name: Ana
                  park: {fish: 0, meerkat: 2, alpaca: 0, orangutan: 0, polar-bear: 0}
                  supply: 6
                  die: 4
                - name: Ben
                  park: {fish: 0, meerkat: 1, alpaca: 0, orangutan: 0, polar-bear: 0}
                  supply: 3
                  die: 5
                first_player: Ana
                seller: Ben
                dice: [4]
                offer: [alpaca, polar-bear, alpaca, orangutan, fish]
                general_supply: 28
                known_in_general_supply: [fish]
              level: greedy
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WildtasticFiveHints'}
              example:
                moves:
                - move: {type: place, player: Ben, animal: polar-bear}
                  text: saves the 5 tokens that it would cost
                  key: park.hint.place
                  params: {animal: polar-bear, price: 5}
                - move: {type: place, player: Ben, animal: orangutan}
                  text: saves the 4 tokens that it would cost
                  key: park.hint.place
                  params: {animal: orangutan, price: 4}
                - move: {type: place, player: Ben, animal: alpaca}
                  text: saves the 3 tokens that it would cost
                  key: park.hint.place
                  params: {animal: alpaca, price: 3}
                - move: {type: place, player: Ben, animal: fish}
                  text: saves the 1 token that it would cost
                  key: park.hint.place
                  params: {animal: fish, price: 1}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/wildtastic-five/render:
    post:
      operationId: renderWildtasticFive
      tags: [Wildtastic Five]
      summary: Draw a state
      description: An SVG with a text alternative. What can be clicked has a `data-move`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WildtasticFiveRenderRequest'}
            example:
              state:
                game: wildtastic-five
                version: 1
                options: {dealer: random, sets: 3}
                move_number: 6
                round: 1
                phase: place
                to_move: Ben
                players:
                - name: Ana
                  park: {fish: 0, meerkat: 2, alpaca: 0, orangutan: 0, polar-bear: 0}
                  supply: 6
                  die: 4
                - name: Ben
                  park: {fish: 0, meerkat: 1, alpaca: 0, orangutan: 0, polar-bear: 0}
                  supply: 3
                  die: 5
                first_player: Ana
                seller: Ben
                dice: [4]
                offer: [alpaca, polar-bear, alpaca, orangutan, fish]
                general_supply: 28
                known_in_general_supply: [fish]
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema: {type: string}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
  /v1/games/wildtastic-five/replay:
    post:
      operationId: replayWildtasticFive
      tags: [Wildtastic Five]
      summary: Judge one log
      description: Any verdict is a 200. The log may also be sent as text or a spreadsheet, with `until`
        and `steps` in the query. A body that is a JSON object is read as JSON, whatever its type. A seeded
        log returns its position's secret. Any secret of the game may stand in for its seed.
      parameters:
      - name: Referee-Secret
        in: header
        required: false
        description: 'Of a seeded game: any, in place of its seed.'
        schema: {type: string, maxLength: 4096}
      - name: until
        in: query
        required: false
        description: Stop after this many entries, and supply no passes after the last one.
        schema: {type: integer, minimum: 0, maximum: 20000}
      - name: steps
        in: query
        required: false
        description: Add the state and events after each move.
        schema: {type: boolean}
      - name: repair
        in: query
        required: false
        description: 'Add `repairs` to a faulty report: the likeliest edits that would make the log right.'
        schema: {type: boolean}
      - name: keep
        in: query
        required: false
        description: The entries, counted from 1, that repairs must leave alone. It implies `repair`.
        schema:
          type: array
          items: {type: integer, minimum: 1, maximum: 20000}
          minItems: 1
          maxItems: 100
        explode: false
      - name: filled_in
        in: query
        required: false
        description: The entries' players were filled in by an app, and not observed. Each entry then
          goes to whoever is to move, even if `keep` lists it, and repairs know forgotten and doubled
          turns. Their `edits` also give later entries to the right players. It does not imply `repair`.
        schema: {type: boolean}
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WildtasticFiveReplayRequest'}
            example:
              game: wildtastic-five
              players: [Ana, Ben]
              options: {dealer: random}
              moves:
              - type: roll
                player: Ana
                dice: [5, 4, 4]
              - type: reveal
                player: Ana
                die: 4
                animals: [meerkat, meerkat, meerkat, fish]
          text/plain:
            schema: {type: string, format: binary}
            example: 'game: wildtastic-five

              id: Table 1

              players: Ana, Ben

              scores: Ana 15, Ben 14

              '
          text/csv:
            schema: {type: string, format: binary}
          text/tab-separated-values:
            schema: {type: string, format: binary}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
          application/vnd.oasis.opendocument.spreadsheet:
            schema: {type: string, format: binary}
          application/vnd.ms-excel:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WildtasticFiveReport'}
              example:
                game: wildtastic-five
                players: [Ana, Ben]
                verdict: incomplete
                evidence: moves
                notes: ['The number of sets is not given: assumed 3.']
                scoring:
                  final: false
                  winners: []
                  players:
                  - name: Ana
                    score: 0
                    rank: 1
                    breakdown: []
                  - name: Ben
                    score: 0
                    rank: 1
                    breakdown: []
                position:
                  state:
                    game: wildtastic-five
                    version: 1
                    options: {dealer: random, sets: 3}
                    move_number: 2
                    round: 1
                    phase: place
                    to_move: Ana
                    players:
                    - name: Ana
                      park: {fish: 0, meerkat: 0, alpaca: 0, orangutan: 0, polar-bear: 0}
                      supply: 6
                      die: 4
                    - name: Ben
                      park: {fish: 0, meerkat: 0, alpaca: 0, orangutan: 0, polar-bear: 0}
                      supply: 10
                      die: null
                    first_player: Ana
                    seller: Ana
                    dice: [5, 4]
                    offer: [meerkat, meerkat, meerkat, fish]
                    general_supply: 25
                    known_in_general_supply: []
                  legal_moves:
                  - {type: place, player: Ana, animal: fish}
                  - {type: place, player: Ana, animal: meerkat}
                  scoring:
                    final: false
                    winners: []
                    players:
                    - name: Ana
                      score: 0
                      rank: 1
                      breakdown: []
                    - name: Ben
                      score: 0
                      rank: 1
                      breakdown: []
                  summary:
                    prompt:
                      text: 'Ana: place one of the revealed animals for free.'
                      key: park.prompt.place
                      params: {player: Ana}
                    face_down: {fish: 14, meerkat: 9, alpaca: 9, orangutan: 6, polar-bear: 3}
                    revealable: {fish: 14, meerkat: 9, alpaca: 9, orangutan: 6, polar-bear: 3}
                    dice_per_roll: 3
                moves:
                - type: roll
                  player: Ana
                  dice: [5, 4, 4]
                - type: reveal
                  player: Ana
                  die: 4
                  animals: [meerkat, meerkat, meerkat, fish]
                stands: false
          headers:
            Referee-Secret:
              description: Of a seeded game. Keep it from the players, and send it with the next move.
              schema: {type: string}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
  /v1/games/wildtastic-five/review:
    post:
      operationId: reviewWildtasticFive
      tags: [Wildtastic Five]
      summary: Review a game
      description: Takes a log as `replay` does, finished or not. Returns each player's chance to win
        after each entry, the choices that cost most, and the luck that swung the game. It takes some
        seconds, and at most 1000 moves. The same log gives the same review.
      parameters:
      - name: Referee-Secret
        in: header
        required: false
        description: 'Of a seeded game: any, in place of its seed.'
        schema: {type: string, maxLength: 4096}
      - name: until
        in: query
        required: false
        description: Stop after this many entries, and supply no passes after the last one.
        schema: {type: integer, minimum: 0, maximum: 20000}
      - name: filled_in
        in: query
        required: false
        description: The entries' players were filled in by an app, and not observed. Each entry then
          goes to whoever is to move, even if `keep` lists it, and repairs know forgotten and doubled
          turns. Their `edits` also give later entries to the right players. It does not imply `repair`.
        schema: {type: boolean}
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WildtasticFiveReviewRequest'}
            example:
              game: wildtastic-five
              players: [Ana, Ben]
              moves: []
          text/plain:
            schema: {type: string, format: binary}
            example: 'game: wildtastic-five

              id: Table 1

              players: Ana, Ben

              scores: Ana 15, Ben 14

              '
          text/csv:
            schema: {type: string, format: binary}
          text/tab-separated-values:
            schema: {type: string, format: binary}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
          application/vnd.oasis.opendocument.spreadsheet:
            schema: {type: string, format: binary}
          application/vnd.ms-excel:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WildtasticFiveReview'}
              example:
                verdict: incomplete
                chances:
                - move: 0
                  players: {Ana: 0.51, Ben: 0.49}
                moments: []
                luck: []
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '415':
          description: '`unsupported_media_type`: `accepted` lists the types.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/WildtasticFiveProblem'}
  /v1/audit:
    post:
      operationId: audit
      tags: [Service]
      summary: Judge a file of logs, and rank the players
      description: The body is a file in any format, or a form that uploads one or more. The format is
        told from the content, whatever the content type. A `charset` there names the encoding of a file
        that is not Unicode. An unknown one counts as none.
      parameters:
      - name: game
        in: query
        required: false
        description: The game of the logs that name none.
        schema:
          type: string
          enum: [zooloretto-junior, wildtastic-five]
      - name: points
        in: query
        required: false
        description: 'For first place, second place and so on: `5,3,2,1`.'
        schema: {type: string, maxLength: 200, pattern: '^ *-?[0-9]{1,4}(\.[0-9]{1,3})? *(, *-?[0-9]{1,4}(\.[0-9]{1,3})?
            *){0,15}$'}
      - name: output
        in: query
        required: false
        description: 'Answer with the standings as a file: a sheet, or with `html` the page for the players.'
        schema:
          type: string
          enum: [csv, xlsx, html]
      - name: settings
        in: query
        required: false
        description: 'Add `event`: the event file''s settings.'
        schema: {type: boolean}
      - name: shown
        in: query
        required: false
        description: Add `shown` to each table of standings.
        schema: {type: boolean}
      - name: moves
        in: query
        required: false
        description: Keep each report's `moves`, and the `start` of a log that begins midway.
        schema: {type: boolean}
      - name: repair
        in: query
        required: false
        description: 'Add `repairs` to a faulty report: the likeliest edits that would make the log right.'
        schema: {type: boolean}
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
      requestBody:
        required: false
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
          multipart/form-data:
            schema:
              type: object
              properties:
                file: {type: string, format: binary}
                event: {type: string, format: binary, description: 'The event file, in TOML. The query
                    and an upload''s `charset` win over it. A part of this name that holds a log, or sets
                    nothing, is read as logs.'}
          text/plain:
            schema: {type: string, format: binary}
            example: 'game: zooloretto-junior

              id: Table 1

              players: Ana, Ben

              scores: Ana 36, Ben 34

              '
          text/csv:
            schema: {type: string, format: binary}
          text/tab-separated-values:
            schema: {type: string, format: binary}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
          application/vnd.oasis.opendocument.spreadsheet:
            schema: {type: string, format: binary}
          application/vnd.ms-excel:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Audit'}
              example:
                reports:
                - id: Table 1
                  game: zooloretto-junior
                  line: 1
                  players: [Ana, Ben]
                  verdict: unverified
                  fingerprint: 'Table 1 #7aefc8cc'
                  evidence: claim
                  notes: []
                  result:
                    scores: {Ana: 36, Ben: 34}
                    winners: [Ana]
                  stands: true
                standings:
                - game: zooloretto-junior
                  rows:
                  - {rank: 1, name: Ana, played: 1, wins: 1, points: 1, total_score: 36}
                  - {rank: 2, name: Ben, played: 1, wins: 0, points: 0, total_score: 34}
                  left_out: []
                  unplayed: []
                  warnings: []
                  scheme: ['At a table of 2, the places give 1 and 0 points.', Tied players share the
                      mean of their places' points., 'Players are ranked by these, in turn: points; wins
                      (a shared win is split); total score.']
                questions: []
                counting: [counted]
            text/csv:
              schema: {type: string, format: binary}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
            text/html:
              schema: {type: string, format: binary}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
  /v1/seat:
    post:
      operationId: seat
      tags: [Service]
      summary: Seat an event's next round
      description: The body is what `audit` takes, with a roster or some results in it. The same files
        give the same seating. One that cannot be made gets a 409 that says why.
      parameters:
      - name: game
        in: query
        required: false
        description: The game to seat, and of the logs that name none.
        schema:
          type: string
          enum: [zooloretto-junior, wildtastic-five]
      - name: points
        in: query
        required: false
        description: 'For first place, second place and so on: `5,3,2,1`.'
        schema: {type: string, maxLength: 200, pattern: '^ *-?[0-9]{1,4}(\.[0-9]{1,3})? *(, *-?[0-9]{1,4}(\.[0-9]{1,3})?
            *){0,15}$'}
      - name: size
        in: query
        required: false
        description: 'The largest table: by default 4.'
        schema: {type: integer, minimum: 1, maximum: 10000}
      - name: rounds
        in: query
        required: false
        description: Seat so many at once.
        schema: {type: integer, minimum: 1, maximum: 20}
      - name: by_rank
        in: query
        required: false
        description: Seat like ranks together, as in a Swiss.
        schema: {type: boolean}
      - name: final
        in: query
        required: false
        description: Seat so many of the best for a final.
        schema: {type: integer, minimum: 1, maximum: 10000}
      - name: round
        in: query
        required: false
        description: The round or stage to seat, in place of the next. If the files seat it already, its
          players keep their tables, and as few as can be move for those who have come or gone.
        schema: {type: string, maxLength: 100}
      - name: as_seated
        in: query
        required: false
        description: Change no round that is seated, so as to print it again. With no `round`, that is
          the first which has no result.
        schema: {type: boolean}
      - name: without
        in: query
        required: false
        description: The players to leave out, with commas between them. Quote a name that holds one.
          They get no bye.
        schema: {type: string, maxLength: 2000}
      - name: output
        in: query
        required: false
        description: Answer with a results sheet to fill in, or with `html` a list and slips to print.
        schema:
          type: string
          enum: [csv, xlsx, html, tsv]
      - name: lang
        in: query
        required: false
        description: The language of all that a person reads, as a code or a tag such as `de-AT`. One
          that the referee lacks gets English. Keys, params and ids never change.
        schema:
          type: string
          anyOf:
          - enum: [en, de, pl]
          - {pattern: '^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$'}
      requestBody:
        required: false
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
          multipart/form-data:
            schema:
              type: object
              properties:
                file: {type: string, format: binary}
                event: {type: string, format: binary, description: 'The event file, in TOML. The query
                    and an upload''s `charset` win over it. A part of this name that holds a log, or sets
                    nothing, is read as logs.'}
          text/plain:
            schema: {type: string, format: binary}
            example: 'game: zooloretto-junior

              id: Table 1

              players: Ana, Ben

              scores: Ana 36, Ben 34

              '
          text/csv:
            schema: {type: string, format: binary}
          text/tab-separated-values:
            schema: {type: string, format: binary}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
          application/vnd.oasis.opendocument.spreadsheet:
            schema: {type: string, format: binary}
          application/vnd.ms-excel:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Seating'}
              example:
                game: zooloretto-junior
                tables:
                - round: '2'
                  table: '1'
                  players: [Ben, Ana]
                rematches: 1
                warnings: []
            text/csv:
              schema: {type: string, format: binary}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
            text/html:
              schema: {type: string, format: binary}
            text/tab-separated-values:
              schema: {type: string, format: binary}
        '400':
          description: '`malformed_request`: the body cannot be parsed.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '408':
          description: '`request_timeout`: the body did not arrive in time.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '409':
          description: '`illegal_move`, `impossible_state` or `wrong_secret`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '413':
          description: '`content_too_large`: `limit` states the limit.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '503':
          description: '`service_unavailable`: too much work is waiting, or the server lacks a process
            or a temporary file for it. `Retry-After` estimates the seconds to wait.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
  /healthz:
    get:
      operationId: health
      tags: [Service]
      summary: Tell that it is up
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              example: {status: ok}
        '422':
          description: '`invalid_request`: the request breaks this document.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
      parameters:
      - name: lang
        in: query
        required: false
        description: Ignored.
        schema: {type: string}
components:
  schemas:
    Adjudication:
      description: A director's ruling. It leaves the verdict alone and decides the standings.
      type: object
      properties:
        ranks:
          type: object
          additionalProperties: {type: integer, minimum: 1, maximum: 9999}
          maxProperties: 16
          propertyNames: {minLength: 1, maxLength: 80}
        note: {type: string, maxLength: 2000}
      required: [ranks]
      additionalProperties: false
    Answer:
      type: object
      properties:
        text: {type: string}
        event:
          type: object
          description: The settings to merge into the event file. Lists append. Other values replace,
            and so does each entry of a table, such as `points.3`. Take an id for `settled` from here,
            since it is not always the question's own.
          additionalProperties: {}
      required: [event, text]
    Assumption:
      description: Something that the table does not show. Ask the players, and send the member if it
        is off.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        pointer: {type: string, description: A JSON pointer to the member of the request that would settle
            it.}
      required: [key, params, pointer, text]
    Audit:
      type: object
      properties:
        reports:
          type: array
          items: {$ref: '#/components/schemas/AuditReport'}
        standings:
          type: array
          description: One table for each game.
          items: {$ref: '#/components/schemas/Standings'}
        questions:
          type: array
          items: {$ref: '#/components/schemas/Question'}
        counting:
          type: array
          description: 'For each report, in order: `counted`; `left_out`, if it has a fault, conflicts
            with a copy or names no game; `copy`, if another log of that game counts in its place; or
            `waiting`, for a bye whose round has not begun or a lower stage of a final that is still to
            come.'
          items: {type: string}
        event:
          type: object
          description: 'Only with `settings=true`: the event file''s settings.'
          additionalProperties: {}
      required: [counting, questions, reports, standings]
    AuditFault:
      type: object
      properties:
        detail: {type: string}
        move: {type: integer, description: Counts the log's own entries from 1.}
        line: {type: integer, description: The line or row in the file.}
        cell: {type: string, description: 'The spreadsheet''s cell, as in `C7`.'}
        entry: {type: string, description: The entry as it was written.}
        rule: {type: string}
        key: {type: string}
        params:
          type: object
          additionalProperties: {}
        claimed: {$ref: '#/components/schemas/Claim'}
        actual: {$ref: '#/components/schemas/Claim'}
        errors:
          type: array
          description: All the faults of a setup or of boards.
          items: {$ref: '#/components/schemas/ErrorEntry'}
        also:
          type: array
          description: Any further entries that cannot be read.
          items: {$ref: '#/components/schemas/Unread'}
        legal_moves:
          type: array
          items:
            type: object
            additionalProperties: {}
      required: [detail]
    AuditReport:
      description: A report on a log of any game. The untyped members are those of that game's Report.
      type: object
      properties:
        id: {type: string}
        label: {type: string, description: 'An `id` such as `round 1, table 2`, in the reader''s language.'}
        game: {type: string}
        file: {type: string}
        sheet: {type: string}
        line: {type: integer, description: Where the log starts in its file.}
        players:
          type: array
          items: {type: string}
        meta:
          type: object
          additionalProperties: {type: string}
        verdict: {description: '`valid`, `unverified`, `incomplete`, `wrong_result`, `illegal` or `unreadable`.',
          $ref: '#/components/schemas/Verdict'}
        stands: {type: boolean, description: 'Whether the log is in order: it is `valid` or `unverified`,
            or a forfeit ended it early.'}
        evidence: {type: string, description: '`moves`, `boards` or `claim`.'}
        notes:
          type: array
          description: What was assumed.
          items: {type: string}
        adjudication: {$ref: '#/components/schemas/Adjudication'}
        result:
          description: As the standings count it.
          allOf:
          - allOf:
            - {$ref: '#/components/schemas/Claim'}
            required: [scores, winners]
            minProperties: 1
          - {$ref: '#/components/schemas/Claim'}
        out_of_steps: {type: boolean, description: The search for repairs ran out of its budget.}
        fingerprint: {type: string, description: 'By this, one of the event''s `rulings` names the log.'}
        problem: {$ref: '#/components/schemas/AuditFault'}
        scoring:
          type: object
          additionalProperties: {}
        position:
          type: object
          additionalProperties: {}
        start:
          type: object
          description: Of a log that begins midway.
          additionalProperties: {}
        breach: {$ref: '#/components/schemas/Breach'}
        repairs:
          type: array
          description: Only with `repair=true`.
          items: {$ref: '#/components/schemas/Repair'}
        moves:
          type: array
          description: Only with `moves=true`.
          items:
            type: object
            additionalProperties: {}
      required: [notes, stands, verdict]
    Breach:
      description: 'If the entries are typed right, a rule was broken. The edits set that move right.


        Of the smallest changes, they are the one that lets the log go on furthest, and then the one

        that gives the player the fewest points. `keep` does not bind them. A fault in the setup or

        the final boards has no edits.'
      type: object
      properties:
        text: {type: string}
        plain: {type: string, description: 'The same for a player, with no notation.'}
        edits:
          type: array
          items: {$ref: '#/components/schemas/Edit'}
        scoring:
          type: object
          description: If the game then plays to its end.
          additionalProperties: {}
      required: [edits, plain, text]
    Catalogue:
      description: All that is fixed about a game.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        min_players: {type: integer}
        max_players: {type: integer}
        options:
          type: array
          items: {$ref: '#/components/schemas/FieldEntry'}
        components:
          type: object
          description: What the box holds.
          additionalProperties: {}
        overview:
          type: array
          description: The goal, a turn, the scoring and the end, for a newcomer.
          items: {type: string}
        rules:
          type: array
          items: {$ref: '#/components/schemas/RuleEntry'}
        phases:
          type: object
          description: The move types that each phase admits.
          additionalProperties:
            type: array
            items: {type: string}
        moves:
          type: array
          items: {$ref: '#/components/schemas/MoveEntry'}
        board:
          type: array
          description: The members of a board, as `score` takes it.
          items: {$ref: '#/components/schemas/FieldEntry'}
        table:
          type: array
          description: What to enter beside the boards, for `inspect`. With a `parent`, once for each
            item of that list.
          items: {$ref: '#/components/schemas/FieldEntry'}
        pieces:
          type: object
          description: The name of each piece.
          additionalProperties: {type: string}
        words:
          type: object
          description: The name of each option and its choices, place on a board, and member of a move.
          additionalProperties: {type: string}
        messages:
          type: array
          items: {$ref: '#/components/schemas/MessageEntry'}
      required: [board, components, id, max_players, messages, min_players, moves, name, options, overview,
        phases, pieces, rules, table, words]
    Chances:
      type: object
      properties:
        move: {type: integer, description: After this entry. The start is 0.}
        players:
          type: object
          description: Each player's chance to win, from 0 to 1.
          additionalProperties: {type: number}
      required: [move, players]
    Claim:
      description: The result that the table handed in.
      type: object
      properties:
        scores:
          type: object
          additionalProperties: {type: integer, minimum: -9999, maximum: 9999}
          maxProperties: 16
          propertyNames: {minLength: 1, maxLength: 80}
        winners:
          type: array
          maxItems: 16
          items: {type: string, minLength: 1, maxLength: 80}
      additionalProperties: false
    Dealer:
      type: string
      enum: [random, seeded, table]
    Doubt:
      description: 'With `filled_in`: a move that was given to one player, though another may have made
        it.'
      type: object
      properties:
        move: {type: integer, description: 'From 1, in the report''s `moves`, or in the log with the repair''s
            edits made.'}
        players:
          type: array
          description: Who may have made it. It was given to the first. Later doubts also list a player
            who could not pay, since an earlier answer may change that.
          items: {type: string}
        text: {type: string, description: The question to ask the table.}
      required: [move, players, text]
    Edit:
      description: '`was` and `now` replace an entry, `was` alone deletes it, and `now` alone goes before
        it.'
      type: object
      properties:
        move: {type: integer, description: 'Counts the entries of the log as it was sent, from 1.'}
        line: {type: integer}
        was: {description: 'A move, or the text of an entry that could not be read.'}
        now:
          type: object
          additionalProperties: {}
        choices:
          type: array
          description: 'If the log cannot tell what `now` turned up: every tile that would do, or the
            dice or animals that the search found. The likeliest is first, and `now` has it.'
          items: {}
      required: [move]
    ErrorEntry:
      type: object
      properties:
        pointer: {type: string, description: A JSON pointer into the request.}
        pointers:
          type: array
          description: Each place, if the fault lies in several. `pointer` is then what holds them all,
            or the one that is likeliest to be wrong.
          items: {type: string}
        detail: {type: string, description: 'The sentence of `key` and `params`, and then the places in
            any `pointers`.'}
        rule: {type: string}
        key: {type: string}
        params:
          type: object
          additionalProperties: {}
      required: [detail, pointer]
    FieldEntry:
      description: A member of the options, of a board or of a move, described for building a form.
      type: object
      properties:
        name: {type: string}
        kind: {type: string, description: '`choice`, `number` or `name`.'}
        description: {type: string}
        depth: {type: integer, description: '0 for one value, 1 for a list of them, 2 for a list of lists.'}
        choices:
          type: array
          items: {type: string}
        minimum: {type: integer}
        maximum: {type: integer}
        max_items: {type: integer, description: The schema's bound on the outer list.}
        values:
          type: array
          description: Those that the rules allow, by player count.
          items: {$ref: '#/components/schemas/OptionValue'}
        parent: {type: string, description: 'The object that holds this member, if it is nested.'}
        outcome: {type: boolean, description: 'Chance fills this in, unless the table deals.'}
      required: [depth, description, kind, name]
    GameEntry:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        min_players: {type: integer}
        max_players: {type: integer}
      required: [id, max_players, min_players, name]
    GameList:
      type: object
      properties:
        games:
          type: array
          items: {$ref: '#/components/schemas/GameEntry'}
      required: [games]
    Health:
      type: object
      properties:
        status: {type: string}
      required: [status]
    Level:
      type: string
      enum: [random, easy, greedy, search]
    MessageEntry:
      type: object
      properties:
        key: {type: string}
        params:
          type: array
          items: {type: string}
        template: {type: string, description: 'The sentence in the language of `lang`, with its params
            in braces. Take a piece''s name from `pieces`. Unlike a `text`, it does not fit articles,
            plurals or cases to the params.'}
      required: [key, params, template]
    MoveEntry:
      type: object
      properties:
        type: {type: string}
        label: {type: string, description: 'What such a move does, such as `draw a tile`.'}
        begins_turn: {type: boolean, description: A turn lasts from such a move until the next.}
        members:
          type: array
          items: {$ref: '#/components/schemas/FieldEntry'}
      required: [begins_turn, label, members, type]
    OptionValue:
      type: object
      properties:
        players: {type: integer}
        value: {type: integer}
        label: {type: string}
      required: [label, players, value]
    Problem:
      description: A refusal, as RFC 9457 has it.
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code: {description: 'Stable: what kind of refusal this is.', $ref: '#/components/schemas/RefusalCode'}
        detail: {type: string, description: 'What is wrong, for a person.'}
        key: {type: string}
        params:
          type: object
          additionalProperties: {}
        rule: {type: string, description: 'With `illegal_move`: the rule broken.'}
        errors:
          type: array
          description: 'With `impossible_state`: every fault, but a wrong number of players comes alone.
            With `invalid_request`: up to 20, or only the first for a body over 8 KiB.'
          items: {$ref: '#/components/schemas/ErrorEntry'}
        line: {type: integer, description: With `malformed_request`.}
        column: {type: integer, description: With `malformed_request`.}
        games:
          type: array
          description: 'With `not_found`: the games that exist.'
          items: {type: string}
        limit: {type: integer, description: 'With a 408, 413, 414 or 431: the limit that was passed.'}
        accepted:
          type: array
          description: 'With a 415: the types accepted.'
          items: {type: string}
      required: [code, detail, key, params, status, title, type]
    Question:
      description: Something that the referee cannot know, and that may change the standings.
      type: object
      properties:
        id: {type: string, description: 'It is the same in every language, and stays as rounds and rows
            are added. A question about one result gets a new id when that result changes.'}
        text: {type: string, description: 'The question, with its place in the files.'}
        answers:
          type: array
          description: The first changes no result, unless the sheet leaves only one likely reading. Once
            one is merged, the question is gone.
          items: {$ref: '#/components/schemas/Answer'}
      required: [answers, id, text]
    RefusalCode:
      type: string
      allOf:
      - anyOf:
        - enum: [malformed_request, not_found, method_not_allowed, request_timeout, illegal_move, impossible_state,
            wrong_secret, content_too_large, unsupported_media_type, invalid_request, internal_error,
            service_unavailable]
        - description: A word that a later release adds. Any string fits, and no object does, so this
            is `never` in TypeScript.
          allOf:
          - properties:
              later: {const: true}
            required: [later]
          - properties:
              later: {const: false}
            required: [later]
        minLength: 1
    Repair:
      description: Edits that make the log right. With none, it is the claimed result that should change.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        edits:
          type: array
          items: {$ref: '#/components/schemas/Edit'}
        plain: {type: string, description: 'The same for a player, with no notation.'}
        scoring:
          type: object
          description: Of the log with the edits made.
          additionalProperties: {}
        doubts:
          type: array
          description: Where the edits guess who made a move.
          items: {$ref: '#/components/schemas/Doubt'}
      required: [edits, key, params, plain, text]
    RuleEntry:
      type: object
      properties:
        id: {type: string, description: What refusals and score lines cite.}
        text: {type: string}
        ruling:
          type: [string, 'null']
          description: What we decided where the printed rules fail, and why.
      required: [id, ruling, text]
    SeatedTable:
      type: object
      properties:
        round: {type: string}
        table: {type: string, description: '`bye`, for a player who has one.'}
        players:
          type: array
          description: In seat order, so the first starts.
          items: {type: string}
      required: [players, round, table]
    Seating:
      type: object
      properties:
        game: {type: string}
        tables:
          type: array
          items: {$ref: '#/components/schemas/SeatedTable'}
        rematches: {type: integer, description: How many pairs at these tables meet again.}
        warnings:
          type: array
          description: Results are missing, or questions are open.
          items: {type: string}
      required: [game, rematches, tables, warnings]
    ShownStandings:
      description: 'Only with `shown=true`: the table in the reader''s language, rounded as for people.'
      type: object
      properties:
        titles:
          type: array
          description: The rank and the name come first, and then what decides the rank.
          items: {type: string}
        rows:
          type: array
          items:
            type: array
            items: {type: string}
        remarks:
          type: array
          description: They name the games that are left out, or not yet played.
          items: {type: string}
      required: [remarks, rows, titles]
    Standings:
      type: object
      properties:
        game: {type: string}
        rows:
          type: array
          items: {$ref: '#/components/schemas/StandingsRow'}
        left_out:
          type: array
          description: The ids of the games that do not count. One with no id, or with that of a game
            that counts, is named by its place in the files.
          items: {type: string}
        unplayed:
          type: array
          description: The ids of the games that are seated, and have no result yet.
          items: {type: string}
        warnings:
          type: array
          description: The texts of the open questions that bear on this table.
          items: {type: string}
        scheme:
          type: array
          description: How the points and ties are decided.
          items: {type: string}
        shown: {$ref: '#/components/schemas/ShownStandings'}
      required: [game, left_out, rows, scheme, unplayed, warnings]
    StandingsRow:
      type: object
      properties:
        rank: {type: integer}
        name: {type: string}
        played: {type: integer}
        wins: {type: number, description: A shared win is split.}
        points: {type: number}
        total_score: {type: integer}
        share: {type: number, description: 'Like those below, only if the event''s `order` names it.'}
        margin: {type: integer}
        buchholz: {type: number}
        mean_place: {type: number}
        places:
          type: array
          description: How many firsts, seconds and so on.
          items: {type: integer}
        mean_points: {type: number, description: For each game that counts.}
        head_to_head: {type: integer, description: Among the players tied on the keys before it.}
      required: [name, played, points, rank, total_score, wins]
    Unread:
      type: object
      properties:
        move: {type: integer}
        line: {type: integer}
        detail: {type: string}
      required: [detail, move]
    Verdict:
      type: string
      allOf:
      - anyOf:
        - enum: [valid, unverified, incomplete, wrong_result, illegal, unreadable]
        - description: A word that a later release adds. Any string fits, and no object does, so this
            is `never` in TypeScript.
          allOf:
          - properties:
              later: {const: true}
            required: [later]
          - properties:
              later: {const: false}
            required: [later]
        minLength: 1
    WildtasticFiveAdvanceRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/WildtasticFiveState'}
        moves:
          type: array
          maxItems: 100
          description: Played first, in order.
          items: {$ref: '#/components/schemas/WildtasticFiveMove'}
        bots:
          type: object
          description: Each bot's level, by name.
          additionalProperties:
            type: string
            enum: [random, easy, greedy, search]
          maxProperties: 16
          propertyNames: {minLength: 1, maxLength: 80}
        forced: {type: boolean, description: Also play for anyone with just one legal move.}
        explain: {type: boolean, description: Add all that `inspect` adds.}
        render: {type: boolean, description: 'Add the drawing, as `svg`.'}
      required: [state]
      additionalProperties: false
    WildtasticFiveAdvanced:
      description: The position after a run of moves. `awaiting` is the move that was chosen next, if
        the table must give its outcome, and `awaiting_prompt` tells the table so.
      type: object
      properties:
        state:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveWholeState'}
          - {$ref: '#/components/schemas/WildtasticFiveState'}
        legal_moves:
          type: array
          description: Each once, in a stable order, without any outcome. Empty only when the game is
            over.
          items: {$ref: '#/components/schemas/WildtasticFiveMove'}
        scoring: {$ref: '#/components/schemas/WildtasticFiveScoring'}
        summary: {$ref: '#/components/schemas/WildtasticFiveSummary'}
        choices:
          type: array
          description: One for each legal move.
          items: {$ref: '#/components/schemas/WildtasticFiveChoice'}
        previews:
          type: array
          description: Only moves that turn nothing up.
          items: {$ref: '#/components/schemas/WildtasticFivePreview'}
        blocked:
          type: array
          description: Only moves with pieces that are in sight.
          items: {$ref: '#/components/schemas/WildtasticFiveBlocked'}
        assumed:
          type: array
          description: 'From `inspect`: what it had to guess.'
          items: {$ref: '#/components/schemas/Assumption'}
        steps:
          type: array
          description: In the order played.
          items: {$ref: '#/components/schemas/WildtasticFiveMoveMade'}
        out_of_steps: {type: boolean, description: 'It stopped for its budget: ask again.'}
        awaiting: {$ref: '#/components/schemas/WildtasticFiveMove'}
        awaiting_prompt: {$ref: '#/components/schemas/Wording'}
        svg: {type: string, description: 'With `render`: the drawing.'}
      required: [legal_moves, scoring, state, steps, summary]
    WildtasticFiveAnimal:
      type: string
      enum: [fish, meerkat, alpaca, orangutan, polar-bear]
    WildtasticFiveBlocked:
      description: A move that might be tried, and why it would be refused.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        move: {$ref: '#/components/schemas/WildtasticFiveMove'}
        rule: {type: string}
        detail: {type: string, description: 'The same as `text`, and as the `detail` of the refusal.'}
      required: [detail, key, move, params, rule, text]
    WildtasticFiveBoard:
      description: A park as a scorekeeper types it. Empty zones may be left out.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 80}
        park: {$ref: '#/components/schemas/WildtasticFiveBoardPark'}
        supply: {type: integer, writeOnly: true, minimum: 0, maximum: 999, description: 'Ignored, so that
            a state''s player will do as a board.'}
        die:
          type: [integer, 'null']
          writeOnly: true
          minimum: 1
          maximum: 6
          description: Ignored, so that a state's player will do as a board.
      required: [name]
      additionalProperties: false
    WildtasticFiveBoardPark:
      type: object
      properties:
        fish: {type: integer, minimum: 0, maximum: 999}
        meerkat: {type: integer, minimum: 0, maximum: 999}
        alpaca: {type: integer, minimum: 0, maximum: 999}
        orangutan: {type: integer, minimum: 0, maximum: 999}
        polar-bear: {type: integer, minimum: 0, maximum: 999}
      additionalProperties: false
    WildtasticFiveBreach:
      description: 'If the entries are typed right, a rule was broken. The edits set that move right.


        Of the smallest changes, they are the one that lets the log go on furthest, and then the one

        that gives the player the fewest points. `keep` does not bind them. A fault in the setup or

        the final boards has no edits.'
      type: object
      properties:
        text: {type: string}
        plain: {type: string, description: 'The same for a player, with no notation.'}
        edits:
          type: array
          items: {$ref: '#/components/schemas/WildtasticFiveEdit'}
        scoring: {$ref: '#/components/schemas/WildtasticFiveScoring'}
      required: [edits, plain, text]
    WildtasticFiveBuy:
      description: Buy an animal from the offer.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        animal: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
        type:
          type: string
          enum: [buy]
      required: [animal, player, type]
      additionalProperties: false
    WildtasticFiveCatalogue:
      description: All that is fixed about a game.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        min_players: {type: integer}
        max_players: {type: integer}
        options:
          type: array
          items: {$ref: '#/components/schemas/FieldEntry'}
        components: {$ref: '#/components/schemas/WildtasticFiveComponents'}
        overview:
          type: array
          description: The goal, a turn, the scoring and the end, for a newcomer.
          items: {type: string}
        rules:
          type: array
          items: {$ref: '#/components/schemas/RuleEntry'}
        phases:
          type: object
          description: The move types that each phase admits.
          additionalProperties:
            type: array
            items: {type: string}
        moves:
          type: array
          items: {$ref: '#/components/schemas/MoveEntry'}
        board:
          type: array
          description: The members of a board, as `score` takes it.
          items: {$ref: '#/components/schemas/FieldEntry'}
        table:
          type: array
          description: What to enter beside the boards, for `inspect`. With a `parent`, once for each
            item of that list.
          items: {$ref: '#/components/schemas/FieldEntry'}
        pieces:
          type: object
          description: The name of each piece.
          additionalProperties: {type: string}
        words:
          type: object
          description: The name of each option and its choices, place on a board, and member of a move.
          additionalProperties: {type: string}
        messages:
          type: array
          items: {$ref: '#/components/schemas/MessageEntry'}
      required: [board, components, id, max_players, messages, min_players, moves, name, options, overview,
        phases, pieces, rules, table, words]
    WildtasticFiveChoice:
      description: A legal move, and a label for its button.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        move: {$ref: '#/components/schemas/WildtasticFiveMove'}
        outcomes: {type: integer, description: How many dice or pieces it turns up.}
      required: [key, move, params, text]
    WildtasticFiveCollect:
      description: Use a die to take tokens from the general supply.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        die: {type: integer, minimum: 1, maximum: 6, description: Its pips.}
        type:
          type: string
          enum: [collect]
      required: [die, player, type]
      additionalProperties: false
    WildtasticFiveCompletedMove:
      anyOf:
      - allOf:
        - properties:
            dice:
              type: array
              maxItems: 17
              description: The outcome.
              items: {type: integer, minimum: 1, maximum: 6}
        - {$ref: '#/components/schemas/WildtasticFiveRoll'}
        required: [dice]
      - {$ref: '#/components/schemas/WildtasticFiveCollect'}
      - allOf:
        - properties:
            animals:
              type: array
              maxItems: 90
              description: The outcome.
              items: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
        - {$ref: '#/components/schemas/WildtasticFiveReveal'}
        required: [animals]
      - {$ref: '#/components/schemas/WildtasticFivePlace'}
      - {$ref: '#/components/schemas/WildtasticFiveBuy'}
      - {$ref: '#/components/schemas/WildtasticFivePass'}
      minProperties: 1
    WildtasticFiveComponents:
      description: What the box holds.
      type: object
      properties:
        animals: {$ref: '#/components/schemas/WildtasticFiveZones'}
        sets: {type: integer, description: The most that a game can use.}
        set_size: {type: integer, description: 'The tokens in a set, which fill one park.'}
        starting_supply: {type: integer, description: The face-down tokens that each player starts with.}
      required: [animals, set_size, sets, starting_supply]
    WildtasticFiveEdit:
      description: '`was` and `now` replace an entry, `was` alone deletes it, and `now` alone goes before
        it.'
      type: object
      properties:
        move: {type: integer, description: 'Counts the entries of the log as it was sent, from 1.'}
        line: {type: integer}
        was: {description: 'A move, or the text of an entry that could not be read.'}
        now: {$ref: '#/components/schemas/WildtasticFiveMove'}
        choices:
          type: array
          description: 'If the log cannot tell what `now` turned up: every tile that would do, or the
            dice or animals that the search found. The likeliest is first, and `now` has it.'
          items: {}
      required: [move]
    WildtasticFiveEvent:
      description: Something that happened. Its params are also its members.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        type: {type: string, description: Ignore a type that you do not know.}
        player: {type: string}
        points: {type: integer, description: The change of score.}
        score: {type: integer}
        round: {type: integer}
        winners:
          type: array
          items: {type: string}
        dice:
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
        die: {type: integer, minimum: 1, maximum: 6}
        animal: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
        animals:
          type: array
          maxItems: 90
          items: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
        seller: {type: string}
        count: {type: integer, description: The tokens that moved.}
        supply: {type: integer}
      required: [key, params, text, type]
      $ref: '#/components/schemas/WildtasticFiveEventByType'
    WildtasticFiveEventByType:
      description: Each type of event, with its own members.
      allOf:
      - {$ref: '#/components/schemas/Wording'}
      - anyOf:
        - properties:
            type: {const: bought}
            player: {type: string}
            animal: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
          required: [type, player, animal]
        - properties:
            type: {const: collected}
            player: {type: string}
            count: {type: integer, description: The tokens that moved.}
          required: [type, player, count]
        - properties:
            type: {const: die_chosen}
            player: {type: string}
            die: {type: integer, minimum: 1, maximum: 6}
          required: [type, player, die]
        - properties:
            type: {const: game_ended}
            winners:
              type: array
              items: {type: string}
          required: [type, winners]
        - properties:
            type: {const: leftovers}
            animals:
              type: array
              maxItems: 90
              items: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
          required: [type, animals]
        - properties:
            type: {const: nothing_fits}
            player: {type: string}
          required: [type, player]
        - properties:
            type: {const: paid}
            player: {type: string}
            seller: {type: string}
            count: {type: integer, description: The tokens that moved.}
          required: [type, player, seller, count]
        - properties:
            type: {const: paid_general_supply}
            player: {type: string}
            count: {type: integer, description: The tokens that moved.}
          required: [type, player, count]
        - properties:
            type: {const: passed}
            player: {type: string}
          required: [type, player]
        - properties:
            type: {const: placed}
            player: {type: string}
            animal: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
          required: [type, player, animal]
        - properties:
            type: {const: refill}
          required: [type]
        - properties:
            type: {const: returned}
            player: {type: string}
            count: {type: integer, description: The tokens that moved.}
          required: [type, player, count]
        - properties:
            type: {const: revealed}
            player: {type: string}
            animals:
              type: array
              maxItems: 90
              items: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
          required: [type, player, animals]
        - properties:
            type: {const: rolled}
            player: {type: string}
            dice:
              type: array
              items: {type: integer, minimum: 1, maximum: 6}
          required: [type, player, dice]
        - properties:
            type: {const: round_ended}
            round: {type: integer}
          required: [type, round]
        - properties:
            type: {const: round_started}
            player: {type: string}
            round: {type: integer}
          required: [type, player, round]
        - properties:
            type: {const: score_changed}
            player: {type: string}
            points: {type: integer, description: The change of score.}
            score: {type: integer}
          required: [type, player, points, score]
        - properties:
            type: {const: skipped}
            player: {type: string}
            supply: {type: integer}
          required: [type, player]
        - description: An event of a type that a later release adds.
          type: object
          not:
            properties:
              type:
                enum: [bought, collected, die_chosen, game_ended, leftovers, nothing_fits, paid, paid_general_supply,
                  passed, placed, refill, returned, revealed, rolled, round_ended, round_started, score_changed,
                  skipped]
      minProperties: 1
    WildtasticFiveHint:
      description: A legal move, and the reason for it.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        move: {$ref: '#/components/schemas/WildtasticFiveMove'}
        win_chance: {type: number, description: 'From 0 to 1, at level `search`, between players of equal
            skill. It is exact where the end of the game is solved.'}
      required: [key, move, params, text]
    WildtasticFiveHintRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/WildtasticFiveState'}
        level: {description: The default is `greedy`., $ref: '#/components/schemas/Level'}
        seed: {type: string, minLength: 1, maxLength: 256, description: The same seed gives the same answer.
            Never the game's own seed.}
      required: [state]
      additionalProperties: false
    WildtasticFiveHints:
      type: object
      properties:
        moves:
          type: array
          description: Best first.
          items: {$ref: '#/components/schemas/WildtasticFiveHint'}
      required: [moves]
    WildtasticFiveInspectRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/WildtasticFiveTable'}
        explain: {type: boolean, description: 'Add `choices`, `previews` and `blocked`.'}
      required: [state]
      additionalProperties: false
    WildtasticFiveInspection:
      description: A position, explained if that was asked for.
      type: object
      properties:
        state:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveWholeState'}
          - {$ref: '#/components/schemas/WildtasticFiveState'}
        legal_moves:
          type: array
          description: Each once, in a stable order, without any outcome. Empty only when the game is
            over.
          items: {$ref: '#/components/schemas/WildtasticFiveMove'}
        scoring: {$ref: '#/components/schemas/WildtasticFiveScoring'}
        summary: {$ref: '#/components/schemas/WildtasticFiveSummary'}
        choices:
          type: array
          description: One for each legal move.
          items: {$ref: '#/components/schemas/WildtasticFiveChoice'}
        previews:
          type: array
          description: Only moves that turn nothing up.
          items: {$ref: '#/components/schemas/WildtasticFivePreview'}
        blocked:
          type: array
          description: Only moves with pieces that are in sight.
          items: {$ref: '#/components/schemas/WildtasticFiveBlocked'}
        assumed:
          type: array
          description: 'From `inspect`: what it had to guess.'
          items: {$ref: '#/components/schemas/Assumption'}
      required: [legal_moves, scoring, state, summary]
    WildtasticFiveLogFault:
      type: object
      properties:
        detail: {type: string}
        move: {type: integer, description: Counts the log's own entries from 1.}
        line: {type: integer, description: The line or row in the file.}
        cell: {type: string, description: 'The spreadsheet''s cell, as in `C7`.'}
        entry: {type: string, description: The entry as it was written.}
        rule: {type: string}
        key: {type: string}
        params:
          type: object
          additionalProperties: {}
        claimed: {$ref: '#/components/schemas/Claim'}
        actual: {$ref: '#/components/schemas/Claim'}
        errors:
          type: array
          description: All the faults of a setup or of boards.
          items: {$ref: '#/components/schemas/ErrorEntry'}
        also:
          type: array
          description: Any further entries that cannot be read.
          items: {$ref: '#/components/schemas/Unread'}
        legal_moves:
          type: array
          items: {$ref: '#/components/schemas/WildtasticFiveMove'}
      required: [detail]
    WildtasticFiveLuck:
      description: An outcome that swung the game.
      type: object
      properties:
        move: {type: integer, description: 'The entry, from 1.'}
        played:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveCompletedMove'}
          - {$ref: '#/components/schemas/WildtasticFiveMove'}
        players:
          type: object
          description: How far the outcome moves each player's chance in `chances`.
          additionalProperties: {type: number}
        text: {type: string}
      required: [move, played, players, text]
    WildtasticFiveMoment:
      description: A choice that cost a player some of their chance to win.
      type: object
      properties:
        move: {type: integer, description: 'The entry, from 1. A pass that was not written has the next
            one''s.'}
        player: {type: string}
        played:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveCompletedMove'}
          - {$ref: '#/components/schemas/WildtasticFiveMove'}
        better: {$ref: '#/components/schemas/WildtasticFiveMove'}
        lost: {type: number, description: How far the choice lowers the player's chance in `chances`.}
        text: {type: string}
      required: [better, lost, move, played, player, text]
    WildtasticFiveMove:
      oneOf:
      - {$ref: '#/components/schemas/WildtasticFiveRoll'}
      - {$ref: '#/components/schemas/WildtasticFiveCollect'}
      - {$ref: '#/components/schemas/WildtasticFiveReveal'}
      - {$ref: '#/components/schemas/WildtasticFivePlace'}
      - {$ref: '#/components/schemas/WildtasticFiveBuy'}
      - {$ref: '#/components/schemas/WildtasticFivePass'}
      discriminator:
        propertyName: type
        mapping: {roll: '#/components/schemas/WildtasticFiveRoll', collect: '#/components/schemas/WildtasticFiveCollect',
          reveal: '#/components/schemas/WildtasticFiveReveal', place: '#/components/schemas/WildtasticFivePlace',
          buy: '#/components/schemas/WildtasticFiveBuy', pass: '#/components/schemas/WildtasticFivePass'}
    WildtasticFiveMoveMade:
      description: A completed move.
      type: object
      properties:
        move:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveCompletedMove'}
          - {$ref: '#/components/schemas/WildtasticFiveMove'}
        events:
          type: array
          description: In order, except that each player's `score_changed` comes once, before any skip
            or end of round.
          items: {$ref: '#/components/schemas/WildtasticFiveEvent'}
      required: [events, move]
    WildtasticFiveNewRequest:
      type: object
      properties:
        players:
          type: array
          maxItems: 16
          description: Clockwise. The first starts.
          items: {type: string, minLength: 1, maxLength: 80}
        options: {$ref: '#/components/schemas/WildtasticFiveOptions'}
        seed: {type: string, minLength: 1, maxLength: 256, description: Deals the whole game. A short
            one can be guessed from a few draws.}
      required: [players]
      additionalProperties: false
    WildtasticFiveOptions:
      type: object
      properties:
        dealer: {description: 'Who supplies dice and face-down pieces. The default is `random`, or `seeded`
            with a seed.', $ref: '#/components/schemas/Dealer'}
        sets: {type: integer, minimum: 1, maximum: 99, description: 'Sets of 15 tokens: 3 to 6, and at
            least one a player. The default is the fewest allowed; the retail box uses one more than there
            are players.'}
      additionalProperties: false
    WildtasticFivePark:
      type: object
      properties:
        fish: {type: integer, minimum: 0, maximum: 999}
        meerkat: {type: integer, minimum: 0, maximum: 999}
        alpaca: {type: integer, minimum: 0, maximum: 999}
        orangutan: {type: integer, minimum: 0, maximum: 999}
        polar-bear: {type: integer, minimum: 0, maximum: 999}
      required: [alpaca, fish, meerkat, orangutan, polar-bear]
      additionalProperties: false
    WildtasticFivePass:
      description: Decline what the phase offers.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        type:
          type: string
          enum: [pass]
      required: [player, type]
      additionalProperties: false
    WildtasticFivePlace:
      description: Place one revealed animal for free.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        animal: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
        type:
          type: string
          enum: [place]
      required: [animal, player, type]
      additionalProperties: false
    WildtasticFivePlayRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/WildtasticFiveState'}
        move: {$ref: '#/components/schemas/WildtasticFiveMove'}
      required: [move, state]
      additionalProperties: false
    WildtasticFivePlayed:
      description: The position after a move.
      type: object
      properties:
        state:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveWholeState'}
          - {$ref: '#/components/schemas/WildtasticFiveState'}
        legal_moves:
          type: array
          description: Each once, in a stable order, without any outcome. Empty only when the game is
            over.
          items: {$ref: '#/components/schemas/WildtasticFiveMove'}
        scoring: {$ref: '#/components/schemas/WildtasticFiveScoring'}
        summary: {$ref: '#/components/schemas/WildtasticFiveSummary'}
        move:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveCompletedMove'}
          - {$ref: '#/components/schemas/WildtasticFiveMove'}
        events:
          type: array
          description: In order, except that each player's `score_changed` comes once, before any skip
            or end of round.
          items: {$ref: '#/components/schemas/WildtasticFiveEvent'}
      required: [events, legal_moves, move, scoring, state, summary]
    WildtasticFivePlayer:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 80}
        park: {$ref: '#/components/schemas/WildtasticFivePark'}
        supply: {type: integer, minimum: 0, maximum: 999, description: Face-down tokens.}
        die:
          type: [integer, 'null']
          minimum: 1
          maximum: 6
          description: The die chosen this round.
      required: [name, park, supply]
      additionalProperties: false
    WildtasticFivePosition:
      description: A state, and all that follows from it.
      type: object
      properties:
        state:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveWholeState'}
          - {$ref: '#/components/schemas/WildtasticFiveState'}
        legal_moves:
          type: array
          description: Each once, in a stable order, without any outcome. Empty only when the game is
            over.
          items: {$ref: '#/components/schemas/WildtasticFiveMove'}
        scoring: {$ref: '#/components/schemas/WildtasticFiveScoring'}
        summary: {$ref: '#/components/schemas/WildtasticFiveSummary'}
      required: [legal_moves, scoring, state, summary]
    WildtasticFivePreview:
      description: What a legal move would do.
      type: object
      properties:
        move: {$ref: '#/components/schemas/WildtasticFiveMove'}
        events:
          type: array
          description: In order, except that each player's `score_changed` comes once, before any skip
            or end of round.
          items: {$ref: '#/components/schemas/WildtasticFiveEvent'}
      required: [events, move]
    WildtasticFiveProblem:
      description: A refusal, as RFC 9457 has it.
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code: {description: 'Stable: what kind of refusal this is.', $ref: '#/components/schemas/RefusalCode'}
        detail: {type: string, description: 'What is wrong, for a person.'}
        key: {type: string}
        params:
          type: object
          additionalProperties: {}
        rule: {type: string, description: 'With `illegal_move`: the rule broken.'}
        errors:
          type: array
          description: 'With `impossible_state`: every fault, but a wrong number of players comes alone.
            With `invalid_request`: up to 20, or only the first for a body over 8 KiB.'
          items: {$ref: '#/components/schemas/ErrorEntry'}
        line: {type: integer, description: With `malformed_request`.}
        column: {type: integer, description: With `malformed_request`.}
        games:
          type: array
          description: 'With `not_found`: the games that exist.'
          items: {type: string}
        limit: {type: integer, description: 'With a 408, 413, 414 or 431: the limit that was passed.'}
        accepted:
          type: array
          description: 'With a 415: the types accepted.'
          items: {type: string}
        legal_moves:
          type: array
          description: With `illegal_move`.
          items: {$ref: '#/components/schemas/WildtasticFiveMove'}
        move: {type: integer, description: 'From `advance`: which of `moves` was refused, from 1.'}
      required: [code, detail, key, params, status, title, type]
    WildtasticFiveRenderRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/WildtasticFiveState'}
      required: [state]
      additionalProperties: false
    WildtasticFiveRepair:
      description: Edits that make the log right. With none, it is the claimed result that should change.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        edits:
          type: array
          items: {$ref: '#/components/schemas/WildtasticFiveEdit'}
        plain: {type: string, description: 'The same for a player, with no notation.'}
        scoring: {$ref: '#/components/schemas/WildtasticFiveScoring'}
        doubts:
          type: array
          description: Where the edits guess who made a move.
          items: {$ref: '#/components/schemas/Doubt'}
      required: [edits, key, params, plain, text]
    WildtasticFiveReplayRequest:
      description: A log, with at least one of `start`, `moves`, `boards`, `result` and `adjudication`,
        and how to replay it. `start` is the state at which the log begins. It has the same players, and
        takes the options that it lacks from the log. Without a seed, missing options are inferred from
        the moves. If the referee is to deal on, it fills them up from the defaults.
      type: object
      properties:
        game:
          type: string
          enum: [wildtastic-five]
        version: {type: integer, minimum: 1, maximum: 1}
        id: {type: string, maxLength: 200}
        meta:
          type: object
          additionalProperties: {type: string, maxLength: 2000}
          maxProperties: 32
          propertyNames: {maxLength: 200}
        players:
          type: array
          maxItems: 16
          items: {type: string, minLength: 1, maxLength: 80}
        options: {$ref: '#/components/schemas/WildtasticFiveOptions'}
        seed: {type: string, minLength: 1, maxLength: 256, description: 'Lets moves leave out their outcomes.
            With `start`, deals the rest anew.'}
        start: {$ref: '#/components/schemas/WildtasticFiveState'}
        moves:
          type: array
          maxItems: 20000
          items: {$ref: '#/components/schemas/WildtasticFiveMove'}
        boards:
          type: array
          maxItems: 16
          description: The final boards. Beside `moves`, their scores are one more claim.
          items: {$ref: '#/components/schemas/WildtasticFiveBoard'}
        result: {$ref: '#/components/schemas/Claim'}
        adjudication: {$ref: '#/components/schemas/Adjudication'}
        until: {type: integer, minimum: 0, maximum: 20000, description: 'Stop after this many entries,
            and supply no passes after the last one.'}
        steps: {type: boolean, description: Add the state and events after each move.}
        repair: {type: boolean, description: 'Add `repairs` to a faulty report: the likeliest edits that
            would make the log right.'}
        keep:
          type: array
          maxItems: 20000
          description: The entries, counted from 1, that repairs must leave alone. It implies `repair`.
          items: {type: integer, minimum: 1, maximum: 20000}
        filled_in: {type: boolean, description: 'The entries'' players were filled in by an app, and not
            observed. Each entry then goes to whoever is to move, even if `keep` lists it, and repairs
            know forgotten and doubled turns. Their `edits` also give later entries to the right players.
            It does not imply `repair`.'}
      required: [game, players]
      additionalProperties: false
    WildtasticFiveReport:
      description: The verdict on a log. What does not apply is left out. `position` is the last legal
        one. Its dealer is `seeded` with a seed or a secret. With neither, it is `random` if the log or
        its `start` says `random` or `seeded`, and otherwise `table`.
      type: object
      properties:
        id: {type: string}
        label: {type: string, description: 'An `id` such as `round 1, table 2`, in the reader''s language.'}
        game: {type: string}
        file: {type: string}
        sheet: {type: string}
        line: {type: integer, description: Where the log starts in its file.}
        players:
          type: array
          items: {type: string}
        meta:
          type: object
          additionalProperties: {type: string}
        verdict: {description: '`valid`, `unverified`, `incomplete`, `wrong_result`, `illegal` or `unreadable`.',
          $ref: '#/components/schemas/Verdict'}
        stands: {type: boolean, description: 'Whether the log is in order: it is `valid` or `unverified`,
            or a forfeit ended it early.'}
        evidence: {type: string, description: '`moves`, `boards` or `claim`.'}
        notes:
          type: array
          description: What was assumed.
          items: {type: string}
        adjudication: {$ref: '#/components/schemas/Adjudication'}
        result:
          description: As the standings count it.
          allOf:
          - allOf:
            - {$ref: '#/components/schemas/Claim'}
            required: [scores, winners]
            minProperties: 1
          - {$ref: '#/components/schemas/Claim'}
        out_of_steps: {type: boolean, description: The search for repairs ran out of its budget.}
        problem: {$ref: '#/components/schemas/WildtasticFiveLogFault'}
        scoring: {$ref: '#/components/schemas/WildtasticFiveScoring'}
        position: {$ref: '#/components/schemas/WildtasticFivePosition'}
        moves:
          type: array
          description: Those that led to the position.
          items:
            allOf:
            - {$ref: '#/components/schemas/WildtasticFiveCompletedMove'}
            - {$ref: '#/components/schemas/WildtasticFiveMove'}
        start:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveWholeState'}
          - {$ref: '#/components/schemas/WildtasticFiveState'}
        steps:
          type: array
          description: One for each of `moves`, from `start` on.
          items: {$ref: '#/components/schemas/WildtasticFiveStep'}
        doubts:
          type: array
          description: Where `moves` guess who made one.
          items: {$ref: '#/components/schemas/Doubt'}
        breach: {$ref: '#/components/schemas/WildtasticFiveBreach'}
        repairs:
          type: array
          description: Up to five, likeliest first. Only for a log that is `illegal`, has a `wrong_result`,
            is `unreadable` at an entry, or is `incomplete` with a result.
          items: {$ref: '#/components/schemas/WildtasticFiveRepair'}
      required: [notes, stands, verdict]
    WildtasticFiveReveal:
      description: Use a die to turn up as many tokens as it shows.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        die: {type: integer, minimum: 1, maximum: 6, description: Its pips.}
        animals:
          type: array
          maxItems: 90
          description: The outcome.
          items: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
        type:
          type: string
          enum: [reveal]
      required: [die, player, type]
      additionalProperties: false
    WildtasticFiveReview:
      description: It goes as far as the log's entries are legal.
      type: object
      properties:
        verdict: {description: As `replay` gives it., $ref: '#/components/schemas/Verdict'}
        problem: {$ref: '#/components/schemas/WildtasticFiveLogFault'}
        chances:
          type: array
          description: At the start, and after each entry.
          items: {$ref: '#/components/schemas/Chances'}
        moments:
          type: array
          description: The largest first.
          items: {$ref: '#/components/schemas/WildtasticFiveMoment'}
        luck:
          type: array
          description: 'The largest first: up to six, and any that was also a moment.'
          items: {$ref: '#/components/schemas/WildtasticFiveLuck'}
      required: [chances, luck, moments, verdict]
    WildtasticFiveReviewRequest:
      description: A log, as `replay` takes it.
      type: object
      properties:
        game:
          type: string
          enum: [wildtastic-five]
        version: {type: integer, minimum: 1, maximum: 1}
        id: {type: string, maxLength: 200}
        meta:
          type: object
          additionalProperties: {type: string, maxLength: 2000}
          maxProperties: 32
          propertyNames: {maxLength: 200}
        players:
          type: array
          maxItems: 16
          items: {type: string, minLength: 1, maxLength: 80}
        options: {$ref: '#/components/schemas/WildtasticFiveOptions'}
        seed: {type: string, minLength: 1, maxLength: 256, description: 'Lets moves leave out their outcomes.
            With `start`, deals the rest anew.'}
        start: {$ref: '#/components/schemas/WildtasticFiveState'}
        moves:
          type: array
          maxItems: 20000
          items: {$ref: '#/components/schemas/WildtasticFiveMove'}
        boards:
          type: array
          maxItems: 16
          description: The final boards. Beside `moves`, their scores are one more claim.
          items: {$ref: '#/components/schemas/WildtasticFiveBoard'}
        result: {$ref: '#/components/schemas/Claim'}
        adjudication: {$ref: '#/components/schemas/Adjudication'}
        until: {type: integer, minimum: 0, maximum: 20000, description: 'Stop after this many entries,
            and supply no passes after the last one.'}
        filled_in: {type: boolean, description: 'The entries'' players were filled in by an app, and not
            observed. Each entry then goes to whoever is to move, even if `keep` lists it, and repairs
            know forgotten and doubled turns. Their `edits` also give later entries to the right players.
            It does not imply `repair`.'}
      required: [game, players]
      additionalProperties: false
    WildtasticFiveRoll:
      description: Roll the dice for the round.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        dice:
          type: array
          maxItems: 17
          description: The outcome.
          items: {type: integer, minimum: 1, maximum: 6}
        type:
          type: string
          enum: [roll]
      required: [player, type]
      additionalProperties: false
    WildtasticFiveScore:
      type: object
      properties:
        name: {type: string}
        score: {type: integer}
        rank: {type: integer, description: 'Ties run 1, 1, 3.'}
        breakdown:
          type: array
          items: {$ref: '#/components/schemas/WildtasticFiveScoreLine'}
      required: [breakdown, name, rank, score]
    WildtasticFiveScoreLine:
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        rule: {type: string}
        points: {type: integer}
        zone: {type: string, description: Its name.}
        zone_id: {type: string}
        animal: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
      required: [animal, key, params, points, rule, text, zone, zone_id]
    WildtasticFiveScoreRequest:
      type: object
      properties:
        players:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/WildtasticFiveBoard'}
      required: [players]
      additionalProperties: false
    WildtasticFiveScoring:
      description: The players in seat order, scored as if the game ended now. If a tie-break decided
        the game, `tie_break` says so.
      type: object
      properties:
        final: {type: boolean}
        winners:
          type: array
          description: Empty until the score is final.
          items: {type: string}
        players:
          type: array
          items: {$ref: '#/components/schemas/WildtasticFiveScore'}
        tie_break: {$ref: '#/components/schemas/Wording'}
      required: [final, players, winners]
    WildtasticFiveSeenPlayer:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 80}
        park: {$ref: '#/components/schemas/WildtasticFiveBoardPark'}
        supply: {type: integer, minimum: 0, maximum: 999, description: Face-down tokens in the player's
            supply}
        die:
          type: [integer, 'null']
          minimum: 1
          maximum: 6
          description: Die taken in this round
      required: [name, supply]
      additionalProperties: false
    WildtasticFiveState:
      description: 'A response has every member. A request may leave out those that are not required.


        The order of the tokens within a list means nothing.'
      type: object
      properties:
        version: {type: integer, minimum: 1, maximum: 1, description: Of the format and the rules.}
        move_number: {type: integer, minimum: 0, maximum: 1000000000, description: The moves played so
            far.}
        round: {type: integer, minimum: 1, maximum: 1000000000, description: Counts from 1.}
        to_move:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          description: Null once the game is over.
        game:
          type: string
          enum: [wildtastic-five]
        options: {$ref: '#/components/schemas/WildtasticFiveOptions'}
        phase:
          type: string
          enum: [roll, turn, place, trade, second, over]
        first_player: {type: string, minLength: 1, maxLength: 80, description: Rolls this round.}
        seller:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          description: Null outside a reveal.
        dice:
          type: array
          maxItems: 17
          description: Those not yet chosen.
          items: {type: integer, minimum: 1, maximum: 6}
        players:
          type: array
          maxItems: 16
          description: Clockwise.
          items: {$ref: '#/components/schemas/WildtasticFivePlayer'}
        offer:
          type: array
          maxItems: 90
          description: The face-up tokens.
          items: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
        general_supply: {type: integer, minimum: 0, maximum: 999}
        known_in_general_supply:
          type: array
          maxItems: 90
          description: Those that must still lie there.
          items: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
      required: [dice, first_player, game, general_supply, offer, phase, players, version]
      additionalProperties: false
    WildtasticFiveStep:
      description: A completed move, and what came of it.
      type: object
      properties:
        move:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveCompletedMove'}
          - {$ref: '#/components/schemas/WildtasticFiveMove'}
        state:
          allOf:
          - {$ref: '#/components/schemas/WildtasticFiveWholeState'}
          - {$ref: '#/components/schemas/WildtasticFiveState'}
        events:
          type: array
          description: In order, except that each player's `score_changed` comes once, before any skip
            or end of round.
          items: {$ref: '#/components/schemas/WildtasticFiveEvent'}
      required: [events, move, state]
    WildtasticFiveSummary:
      type: object
      properties:
        prompt: {$ref: '#/components/schemas/Wording'}
        face_down:
          type: object
          description: How many of each piece are face down, which gives the odds.
          additionalProperties: {type: integer}
        revealable:
          type: object
          description: '`face_down`, less those known to be in the general supply.'
          additionalProperties: {type: integer}
        dice_per_roll: {type: integer}
      required: [dice_per_roll, face_down, prompt, revealable]
    WildtasticFiveTable:
      description: 'A state, or just what people see of it. Empty places may be left out.


        `phase`, `to_move`, `first_player` and `seller` are read from the pieces, and a refusal asks if

        they do not show them. `sets` is counted from `general_supply`, or else is the fewest that have

        all the tokens. `general_supply` is the tokens that are nowhere else.'
      type: object
      properties:
        version: {type: integer, minimum: 1, maximum: 1, description: Of the format and the rules.}
        move_number: {type: integer, minimum: 0, maximum: 1000000000, description: The moves played so
            far.}
        round: {type: integer, minimum: 1, maximum: 1000000000, description: Counts from 1.}
        to_move:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          description: Whose turn it is
        game:
          type: string
          enum: [wildtastic-five]
        options: {$ref: '#/components/schemas/WildtasticFiveOptions'}
        phase:
          type: string
          enum: [roll, turn, place, trade, second, over]
        first_player: {type: string, minLength: 1, maxLength: 80, description: Rolls this round.}
        seller:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          description: Who turned them up
        dice:
          type: array
          maxItems: 17
          description: Dice that nobody has taken yet
          items: {type: integer, minimum: 1, maximum: 6}
        players:
          type: array
          maxItems: 16
          description: Clockwise.
          items: {$ref: '#/components/schemas/WildtasticFiveSeenPlayer'}
        offer:
          type: array
          maxItems: 90
          description: Face-up animals on offer
          items: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
        general_supply: {type: integer, minimum: 0, maximum: 999}
        known_in_general_supply:
          type: array
          maxItems: 90
          description: Those that must still lie there.
          items: {$ref: '#/components/schemas/WildtasticFiveAnimal'}
      required: [players]
      additionalProperties: false
    WildtasticFiveWholeState:
      allOf:
      - properties:
          options:
            allOf:
            - {$ref: '#/components/schemas/WildtasticFiveOptions'}
            required: [dealer, sets]
          players:
            type: array
            items:
              allOf:
              - {$ref: '#/components/schemas/WildtasticFivePlayer'}
              required: [die]
      - {$ref: '#/components/schemas/WildtasticFiveState'}
      required: [move_number, round, to_move, options, seller, known_in_general_supply]
      minProperties: 1
    WildtasticFiveZone:
      description: Where one kind of animal lives.
      type: object
      properties:
        zone: {type: string, description: Its name.}
        zone_id: {type: string}
        spaces: {type: integer, description: In each park. A set has as many of the animal.}
        value: {type: integer, description: 'The animal''s price, in tokens.'}
      required: [spaces, value, zone, zone_id]
    WildtasticFiveZones:
      type: object
      properties:
        fish: {$ref: '#/components/schemas/WildtasticFiveZone'}
        meerkat: {$ref: '#/components/schemas/WildtasticFiveZone'}
        alpaca: {$ref: '#/components/schemas/WildtasticFiveZone'}
        orangutan: {$ref: '#/components/schemas/WildtasticFiveZone'}
        polar-bear: {$ref: '#/components/schemas/WildtasticFiveZone'}
      required: [alpaca, fish, meerkat, orangutan, polar-bear]
    Wording:
      description: A sentence in the caller's language, with what a client needs to word it differently.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
      required: [key, params, text]
    ZoolorettoJuniorAdvanceRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        moves:
          type: array
          maxItems: 100
          description: Played first, in order.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        bots:
          type: object
          description: Each bot's level, by name.
          additionalProperties:
            type: string
            enum: [random, easy, greedy, search]
          maxProperties: 16
          propertyNames: {minLength: 1, maxLength: 80}
        forced: {type: boolean, description: Also play for anyone with just one legal move.}
        explain: {type: boolean, description: Add all that `inspect` adds.}
        render: {type: boolean, description: 'Add the drawing, as `svg`.'}
      required: [state]
      additionalProperties: false
    ZoolorettoJuniorAdvanced:
      description: The position after a run of moves. `awaiting` is the move that was chosen next, if
        the table must give its outcome, and `awaiting_prompt` tells the table so.
      type: object
      properties:
        state:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorWholeState'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        legal_moves:
          type: array
          description: Each once, in a stable order, without any outcome. Empty only when the game is
            over.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        scoring: {$ref: '#/components/schemas/ZoolorettoJuniorScoring'}
        summary: {$ref: '#/components/schemas/ZoolorettoJuniorSummary'}
        choices:
          type: array
          description: One for each legal move.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorChoice'}
        previews:
          type: array
          description: Only moves that turn nothing up.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorPreview'}
        blocked:
          type: array
          description: Only moves with pieces that are in sight.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorBlocked'}
        assumed:
          type: array
          description: 'From `inspect`: what it had to guess.'
          items: {$ref: '#/components/schemas/Assumption'}
        steps:
          type: array
          description: In the order played.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMoveMade'}
        out_of_steps: {type: boolean, description: 'It stopped for its budget: ask again.'}
        awaiting: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        awaiting_prompt: {$ref: '#/components/schemas/Wording'}
        svg: {type: string, description: 'With `render`: the drawing.'}
      required: [legal_moves, scoring, state, steps, summary]
    ZoolorettoJuniorBlocked:
      description: A move that might be tried, and why it would be refused.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        move: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        rule: {type: string}
        detail: {type: string, description: 'The same as `text`, and as the `detail` of the refusal.'}
      required: [detail, key, move, params, rule, text]
    ZoolorettoJuniorBoard:
      description: A zoo as a scorekeeper types it. A plain tile may stand for any animal of its species.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 80}
        enclosures:
          type: array
          maxItems: 3
          items:
            type: array
            maxItems: 100
            items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        barn:
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
      required: [name]
      additionalProperties: false
    ZoolorettoJuniorBreach:
      description: 'If the entries are typed right, a rule was broken. The edits set that move right.


        Of the smallest changes, they are the one that lets the log go on furthest, and then the one

        that gives the player the fewest points. `keep` does not bind them. A fault in the setup or

        the final boards has no edits.'
      type: object
      properties:
        text: {type: string}
        plain: {type: string, description: 'The same for a player, with no notation.'}
        edits:
          type: array
          items: {$ref: '#/components/schemas/ZoolorettoJuniorEdit'}
        scoring: {$ref: '#/components/schemas/ZoolorettoJuniorScoring'}
      required: [edits, plain, text]
    ZoolorettoJuniorCatalogue:
      description: All that is fixed about a game.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        min_players: {type: integer}
        max_players: {type: integer}
        options:
          type: array
          items: {$ref: '#/components/schemas/FieldEntry'}
        components: {$ref: '#/components/schemas/ZoolorettoJuniorComponents'}
        overview:
          type: array
          description: The goal, a turn, the scoring and the end, for a newcomer.
          items: {type: string}
        rules:
          type: array
          items: {$ref: '#/components/schemas/RuleEntry'}
        phases:
          type: object
          description: The move types that each phase admits.
          additionalProperties:
            type: array
            items: {type: string}
        moves:
          type: array
          items: {$ref: '#/components/schemas/MoveEntry'}
        board:
          type: array
          description: The members of a board, as `score` takes it.
          items: {$ref: '#/components/schemas/FieldEntry'}
        table:
          type: array
          description: What to enter beside the boards, for `inspect`. With a `parent`, once for each
            item of that list.
          items: {$ref: '#/components/schemas/FieldEntry'}
        pieces:
          type: object
          description: The name of each piece.
          additionalProperties: {type: string}
        words:
          type: object
          description: The name of each option and its choices, place on a board, and member of a move.
          additionalProperties: {type: string}
        messages:
          type: array
          items: {$ref: '#/components/schemas/MessageEntry'}
      required: [board, components, id, max_players, messages, min_players, moves, name, options, overview,
        phases, pieces, rules, table, words]
    ZoolorettoJuniorChoice:
      description: A legal move, and a label for its button.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        move: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        outcomes: {type: integer, description: How many dice or pieces it turns up.}
      required: [key, move, params, text]
    ZoolorettoJuniorCompletedMove:
      anyOf:
      - allOf:
        - properties:
            tile: {description: The outcome., $ref: '#/components/schemas/ZoolorettoJuniorTile'}
        - {$ref: '#/components/schemas/ZoolorettoJuniorDraw'}
        required: [tile]
      - {$ref: '#/components/schemas/ZoolorettoJuniorLoad'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorTake'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorPlace'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorStore'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorTakeOver'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorDiscard'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorPass'}
      minProperties: 1
    ZoolorettoJuniorComponents:
      description: What the box holds.
      type: object
      properties:
        tiles:
          type: object
          description: How many there are of each tile.
          additionalProperties: {type: integer}
        species:
          type: array
          items: {$ref: '#/components/schemas/ZoolorettoJuniorSpecies'}
        landscapes:
          type: array
          items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        enclosures: {type: integer, description: In each zoo.}
        enclosure_size: {type: integer, description: The tiles that an enclosure has room for.}
        enclosure_points:
          type: array
          description: What an enclosure scores, by its number of animals.
          items: {type: integer}
        end_pile: {type: integer, description: The tiles that are set aside for the last round.}
      required: [enclosure_points, enclosure_size, enclosures, end_pile, landscapes, species, tiles]
    ZoolorettoJuniorDiscard:
      description: Spend a bonus to remove a tile from the barn.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        type:
          type: string
          enum: [discard]
      required: [player, tile, type]
      additionalProperties: false
    ZoolorettoJuniorDraw:
      description: Turn up a tile.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        tile: {description: The outcome., $ref: '#/components/schemas/ZoolorettoJuniorTile'}
        type:
          type: string
          enum: [draw]
      required: [player, type]
      additionalProperties: false
    ZoolorettoJuniorEdit:
      description: '`was` and `now` replace an entry, `was` alone deletes it, and `now` alone goes before
        it.'
      type: object
      properties:
        move: {type: integer, description: 'Counts the entries of the log as it was sent, from 1.'}
        line: {type: integer}
        was: {description: 'A move, or the text of an entry that could not be read.'}
        now: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        choices:
          type: array
          description: 'If the log cannot tell what `now` turned up: every tile that would do, or the
            dice or animals that the search found. The likeliest is first, and `now` has it.'
          items: {}
      required: [move]
    ZoolorettoJuniorEvent:
      description: Something that happened. Its params are also its members.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        type: {type: string, description: Ignore a type that you do not know.}
        player: {type: string}
        points: {type: integer, description: The change of score.}
        score: {type: integer}
        round: {type: integer}
        winners:
          type: array
          items: {type: string}
        tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        tiles:
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        truck: {type: integer}
        enclosure: {type: integer}
        opponent: {type: string}
        count: {type: integer}
      required: [key, params, text, type]
      $ref: '#/components/schemas/ZoolorettoJuniorEventByType'
    ZoolorettoJuniorEventByType:
      description: Each type of event, with its own members.
      allOf:
      - {$ref: '#/components/schemas/Wording'}
      - anyOf:
        - properties:
            type: {const: bonus_earned}
            player: {type: string}
          required: [type, player]
        - properties:
            type: {const: born}
            tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
            player: {type: string}
            enclosure: {type: integer}
          required: [type, tile, player, enclosure]
        - properties:
            type: {const: born_to_barn}
            tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
            player: {type: string}
            enclosure: {type: integer}
          required: [type, tile, player, enclosure]
        - properties:
            type: {const: discarded}
            player: {type: string}
            tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
          required: [type, player, tile]
        - properties:
            type: {const: drawn}
            player: {type: string}
            tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
          required: [type, player, tile]
        - properties:
            type: {const: enclosure_filled}
            player: {type: string}
            enclosure: {type: integer}
          required: [type, player, enclosure]
        - properties:
            type: {const: game_ended}
            winners:
              type: array
              items: {type: string}
          required: [type, winners]
        - properties:
            type: {const: last_round_started}
            round: {type: integer}
          required: [type, round]
        - properties:
            type: {const: loaded}
            player: {type: string}
            tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
            truck: {type: integer}
          required: [type, player, tile, truck]
        - properties:
            type: {const: passed}
            player: {type: string}
          required: [type, player]
        - properties:
            type: {const: placed}
            player: {type: string}
            tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
            enclosure: {type: integer}
          required: [type, player, tile, enclosure]
        - properties:
            type: {const: round_ended}
            round: {type: integer}
          required: [type, round]
        - properties:
            type: {const: round_started}
            player: {type: string}
            round: {type: integer}
          required: [type, player, round]
        - properties:
            type: {const: score_changed}
            player: {type: string}
            points: {type: integer, description: The change of score.}
            score: {type: integer}
          required: [type, player, points, score]
        - properties:
            type: {const: skipped}
            player: {type: string}
            count: {type: integer}
          required: [type, player, count]
        - properties:
            type: {const: stored}
            player: {type: string}
            tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
          required: [type, player, tile]
        - properties:
            type: {const: taken}
            player: {type: string}
            truck: {type: integer}
            tiles:
              type: array
              maxItems: 100
              items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
          required: [type, player, truck, tiles]
        - properties:
            type: {const: taken_over}
            player: {type: string}
            tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
            opponent: {type: string}
            enclosure: {type: integer}
          required: [type, player, tile, opponent, enclosure]
        - properties:
            type: {const: truck_cleared}
            truck: {type: integer}
            tiles:
              type: array
              maxItems: 100
              items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
          required: [type, truck, tiles]
        - description: An event of a type that a later release adds.
          type: object
          not:
            properties:
              type:
                enum: [bonus_earned, born, born_to_barn, discarded, drawn, enclosure_filled, game_ended,
                  last_round_started, loaded, passed, placed, round_ended, round_started, score_changed,
                  skipped, stored, taken, taken_over, truck_cleared]
      minProperties: 1
    ZoolorettoJuniorHint:
      description: A legal move, and the reason for it.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        move: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        win_chance: {type: number, description: 'From 0 to 1, at level `search`, between players of equal
            skill. It is exact where the end of the game is solved.'}
      required: [key, move, params, text]
    ZoolorettoJuniorHintRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        level: {description: The default is `greedy`., $ref: '#/components/schemas/Level'}
        seed: {type: string, minLength: 1, maxLength: 256, description: The same seed gives the same answer.
            Never the game's own seed.}
      required: [state]
      additionalProperties: false
    ZoolorettoJuniorHints:
      type: object
      properties:
        moves:
          type: array
          description: Best first.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorHint'}
      required: [moves]
    ZoolorettoJuniorInspectRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/ZoolorettoJuniorTable'}
        explain: {type: boolean, description: 'Add `choices`, `previews` and `blocked`.'}
      required: [state]
      additionalProperties: false
    ZoolorettoJuniorInspection:
      description: A position, explained if that was asked for.
      type: object
      properties:
        state:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorWholeState'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        legal_moves:
          type: array
          description: Each once, in a stable order, without any outcome. Empty only when the game is
            over.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        scoring: {$ref: '#/components/schemas/ZoolorettoJuniorScoring'}
        summary: {$ref: '#/components/schemas/ZoolorettoJuniorSummary'}
        choices:
          type: array
          description: One for each legal move.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorChoice'}
        previews:
          type: array
          description: Only moves that turn nothing up.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorPreview'}
        blocked:
          type: array
          description: Only moves with pieces that are in sight.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorBlocked'}
        assumed:
          type: array
          description: 'From `inspect`: what it had to guess.'
          items: {$ref: '#/components/schemas/Assumption'}
      required: [legal_moves, scoring, state, summary]
    ZoolorettoJuniorLoad:
      description: Put the drawn tile on a truck.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        truck: {type: integer, minimum: 1, maximum: 99, description: Counts from 1.}
        type:
          type: string
          enum: [load]
      required: [player, truck, type]
      additionalProperties: false
    ZoolorettoJuniorLogFault:
      type: object
      properties:
        detail: {type: string}
        move: {type: integer, description: Counts the log's own entries from 1.}
        line: {type: integer, description: The line or row in the file.}
        cell: {type: string, description: 'The spreadsheet''s cell, as in `C7`.'}
        entry: {type: string, description: The entry as it was written.}
        rule: {type: string}
        key: {type: string}
        params:
          type: object
          additionalProperties: {}
        claimed: {$ref: '#/components/schemas/Claim'}
        actual: {$ref: '#/components/schemas/Claim'}
        errors:
          type: array
          description: All the faults of a setup or of boards.
          items: {$ref: '#/components/schemas/ErrorEntry'}
        also:
          type: array
          description: Any further entries that cannot be read.
          items: {$ref: '#/components/schemas/Unread'}
        legal_moves:
          type: array
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
      required: [detail]
    ZoolorettoJuniorLuck:
      description: An outcome that swung the game.
      type: object
      properties:
        move: {type: integer, description: 'The entry, from 1.'}
        played:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorCompletedMove'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        players:
          type: object
          description: How far the outcome moves each player's chance in `chances`.
          additionalProperties: {type: number}
        text: {type: string}
      required: [move, played, players, text]
    ZoolorettoJuniorMoment:
      description: A choice that cost a player some of their chance to win.
      type: object
      properties:
        move: {type: integer, description: 'The entry, from 1. A pass that was not written has the next
            one''s.'}
        player: {type: string}
        played:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorCompletedMove'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        better: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        lost: {type: number, description: How far the choice lowers the player's chance in `chances`.}
        text: {type: string}
      required: [better, lost, move, played, player, text]
    ZoolorettoJuniorMove:
      oneOf:
      - {$ref: '#/components/schemas/ZoolorettoJuniorDraw'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorLoad'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorTake'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorPlace'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorStore'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorTakeOver'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorDiscard'}
      - {$ref: '#/components/schemas/ZoolorettoJuniorPass'}
      discriminator:
        propertyName: type
        mapping: {draw: '#/components/schemas/ZoolorettoJuniorDraw', load: '#/components/schemas/ZoolorettoJuniorLoad',
          take: '#/components/schemas/ZoolorettoJuniorTake', place: '#/components/schemas/ZoolorettoJuniorPlace',
          store: '#/components/schemas/ZoolorettoJuniorStore', take_over: '#/components/schemas/ZoolorettoJuniorTakeOver',
          discard: '#/components/schemas/ZoolorettoJuniorDiscard', pass: '#/components/schemas/ZoolorettoJuniorPass'}
    ZoolorettoJuniorMoveMade:
      description: A completed move.
      type: object
      properties:
        move:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorCompletedMove'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        events:
          type: array
          description: In order, except that each player's `score_changed` comes once, before any skip
            or end of round.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorEvent'}
      required: [events, move]
    ZoolorettoJuniorNewRequest:
      type: object
      properties:
        players:
          type: array
          maxItems: 16
          description: Clockwise. The first starts.
          items: {type: string, minLength: 1, maxLength: 80}
        options: {$ref: '#/components/schemas/ZoolorettoJuniorOptions'}
        seed: {type: string, minLength: 1, maxLength: 256, description: Deals the whole game. A short
            one can be guessed from a few draws.}
      required: [players]
      additionalProperties: false
    ZoolorettoJuniorOptions:
      type: object
      properties:
        dealer: {description: 'Who supplies dice and face-down pieces. The default is `random`, or `seeded`
            with a seed.', $ref: '#/components/schemas/Dealer'}
        species:
          type: array
          minItems: 1
          maxItems: 7
          description: 'The species in play: two more than there are players. By default, the first ones
            listed, or at a real table those that turn up.'
          items: {$ref: '#/components/schemas/ZoolorettoJuniorSpecies'}
        bonus:
          type: string
          enum: [per_enclosure, per_turn]
          description: A bonus for each enclosure filled, which is the default, or at most one a turn.
      additionalProperties: false
    ZoolorettoJuniorPass:
      description: Decline what the phase offers.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        type:
          type: string
          enum: [pass]
      required: [player, type]
      additionalProperties: false
    ZoolorettoJuniorPlace:
      description: Unload a tile into an enclosure.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        enclosure: {type: integer, minimum: 1, maximum: 3, description: Counts from 1.}
        type:
          type: string
          enum: [place]
      required: [enclosure, player, tile, type]
      additionalProperties: false
    ZoolorettoJuniorPlayRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        move: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
      required: [move, state]
      additionalProperties: false
    ZoolorettoJuniorPlayed:
      description: The position after a move.
      type: object
      properties:
        state:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorWholeState'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        legal_moves:
          type: array
          description: Each once, in a stable order, without any outcome. Empty only when the game is
            over.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        scoring: {$ref: '#/components/schemas/ZoolorettoJuniorScoring'}
        summary: {$ref: '#/components/schemas/ZoolorettoJuniorSummary'}
        move:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorCompletedMove'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        events:
          type: array
          description: In order, except that each player's `score_changed` comes once, before any skip
            or end of round.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorEvent'}
      required: [events, legal_moves, move, scoring, state, summary]
    ZoolorettoJuniorPosition:
      description: A state, and all that follows from it.
      type: object
      properties:
        state:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorWholeState'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        legal_moves:
          type: array
          description: Each once, in a stable order, without any outcome. Empty only when the game is
            over.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        scoring: {$ref: '#/components/schemas/ZoolorettoJuniorScoring'}
        summary: {$ref: '#/components/schemas/ZoolorettoJuniorSummary'}
      required: [legal_moves, scoring, state, summary]
    ZoolorettoJuniorPreview:
      description: What a legal move would do.
      type: object
      properties:
        move: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        events:
          type: array
          description: In order, except that each player's `score_changed` comes once, before any skip
            or end of round.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorEvent'}
      required: [events, move]
    ZoolorettoJuniorProblem:
      description: A refusal, as RFC 9457 has it.
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code: {description: 'Stable: what kind of refusal this is.', $ref: '#/components/schemas/RefusalCode'}
        detail: {type: string, description: 'What is wrong, for a person.'}
        key: {type: string}
        params:
          type: object
          additionalProperties: {}
        rule: {type: string, description: 'With `illegal_move`: the rule broken.'}
        errors:
          type: array
          description: 'With `impossible_state`: every fault, but a wrong number of players comes alone.
            With `invalid_request`: up to 20, or only the first for a body over 8 KiB.'
          items: {$ref: '#/components/schemas/ErrorEntry'}
        line: {type: integer, description: With `malformed_request`.}
        column: {type: integer, description: With `malformed_request`.}
        games:
          type: array
          description: 'With `not_found`: the games that exist.'
          items: {type: string}
        limit: {type: integer, description: 'With a 408, 413, 414 or 431: the limit that was passed.'}
        accepted:
          type: array
          description: 'With a 415: the types accepted.'
          items: {type: string}
        legal_moves:
          type: array
          description: With `illegal_move`.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        move: {type: integer, description: 'From `advance`: which of `moves` was refused, from 1.'}
      required: [code, detail, key, params, status, title, type]
    ZoolorettoJuniorRenderRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/ZoolorettoJuniorState'}
      required: [state]
      additionalProperties: false
    ZoolorettoJuniorRepair:
      description: Edits that make the log right. With none, it is the claimed result that should change.
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        edits:
          type: array
          items: {$ref: '#/components/schemas/ZoolorettoJuniorEdit'}
        plain: {type: string, description: 'The same for a player, with no notation.'}
        scoring: {$ref: '#/components/schemas/ZoolorettoJuniorScoring'}
        doubts:
          type: array
          description: Where the edits guess who made a move.
          items: {$ref: '#/components/schemas/Doubt'}
      required: [edits, key, params, plain, text]
    ZoolorettoJuniorReplayRequest:
      description: A log, with at least one of `start`, `moves`, `boards`, `result` and `adjudication`,
        and how to replay it. `start` is the state at which the log begins. It has the same players, and
        takes the options that it lacks from the log. Without a seed, missing options are inferred from
        the moves. If the referee is to deal on, it fills them up from the defaults.
      type: object
      properties:
        game:
          type: string
          enum: [zooloretto-junior]
        version: {type: integer, minimum: 1, maximum: 1}
        id: {type: string, maxLength: 200}
        meta:
          type: object
          additionalProperties: {type: string, maxLength: 2000}
          maxProperties: 32
          propertyNames: {maxLength: 200}
        players:
          type: array
          maxItems: 16
          items: {type: string, minLength: 1, maxLength: 80}
        options: {$ref: '#/components/schemas/ZoolorettoJuniorOptions'}
        seed: {type: string, minLength: 1, maxLength: 256, description: 'Lets moves leave out their outcomes.
            With `start`, deals the rest anew.'}
        start: {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        moves:
          type: array
          maxItems: 20000
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        boards:
          type: array
          maxItems: 16
          description: The final boards. Beside `moves`, their scores are one more claim.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorBoard'}
        result: {$ref: '#/components/schemas/Claim'}
        adjudication: {$ref: '#/components/schemas/Adjudication'}
        until: {type: integer, minimum: 0, maximum: 20000, description: 'Stop after this many entries,
            and supply no passes after the last one.'}
        steps: {type: boolean, description: Add the state and events after each move.}
        repair: {type: boolean, description: 'Add `repairs` to a faulty report: the likeliest edits that
            would make the log right.'}
        keep:
          type: array
          maxItems: 20000
          description: The entries, counted from 1, that repairs must leave alone. It implies `repair`.
          items: {type: integer, minimum: 1, maximum: 20000}
        filled_in: {type: boolean, description: 'The entries'' players were filled in by an app, and not
            observed. Each entry then goes to whoever is to move, even if `keep` lists it, and repairs
            know forgotten and doubled turns. Their `edits` also give later entries to the right players.
            It does not imply `repair`.'}
      required: [game, players]
      additionalProperties: false
    ZoolorettoJuniorReport:
      description: The verdict on a log. What does not apply is left out. `position` is the last legal
        one. Its dealer is `seeded` with a seed or a secret. With neither, it is `random` if the log or
        its `start` says `random` or `seeded`, and otherwise `table`.
      type: object
      properties:
        id: {type: string}
        label: {type: string, description: 'An `id` such as `round 1, table 2`, in the reader''s language.'}
        game: {type: string}
        file: {type: string}
        sheet: {type: string}
        line: {type: integer, description: Where the log starts in its file.}
        players:
          type: array
          items: {type: string}
        meta:
          type: object
          additionalProperties: {type: string}
        verdict: {description: '`valid`, `unverified`, `incomplete`, `wrong_result`, `illegal` or `unreadable`.',
          $ref: '#/components/schemas/Verdict'}
        stands: {type: boolean, description: 'Whether the log is in order: it is `valid` or `unverified`,
            or a forfeit ended it early.'}
        evidence: {type: string, description: '`moves`, `boards` or `claim`.'}
        notes:
          type: array
          description: What was assumed.
          items: {type: string}
        adjudication: {$ref: '#/components/schemas/Adjudication'}
        result:
          description: As the standings count it.
          allOf:
          - allOf:
            - {$ref: '#/components/schemas/Claim'}
            required: [scores, winners]
            minProperties: 1
          - {$ref: '#/components/schemas/Claim'}
        out_of_steps: {type: boolean, description: The search for repairs ran out of its budget.}
        problem: {$ref: '#/components/schemas/ZoolorettoJuniorLogFault'}
        scoring: {$ref: '#/components/schemas/ZoolorettoJuniorScoring'}
        position: {$ref: '#/components/schemas/ZoolorettoJuniorPosition'}
        moves:
          type: array
          description: Those that led to the position.
          items:
            allOf:
            - {$ref: '#/components/schemas/ZoolorettoJuniorCompletedMove'}
            - {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        start:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorWholeState'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        steps:
          type: array
          description: One for each of `moves`, from `start` on.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorStep'}
        doubts:
          type: array
          description: Where `moves` guess who made one.
          items: {$ref: '#/components/schemas/Doubt'}
        breach: {$ref: '#/components/schemas/ZoolorettoJuniorBreach'}
        repairs:
          type: array
          description: Up to five, likeliest first. Only for a log that is `illegal`, has a `wrong_result`,
            is `unreadable` at an entry, or is `incomplete` with a result.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorRepair'}
      required: [notes, stands, verdict]
    ZoolorettoJuniorReview:
      description: It goes as far as the log's entries are legal.
      type: object
      properties:
        verdict: {description: As `replay` gives it., $ref: '#/components/schemas/Verdict'}
        problem: {$ref: '#/components/schemas/ZoolorettoJuniorLogFault'}
        chances:
          type: array
          description: At the start, and after each entry.
          items: {$ref: '#/components/schemas/Chances'}
        moments:
          type: array
          description: The largest first.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMoment'}
        luck:
          type: array
          description: 'The largest first: up to six, and any that was also a moment.'
          items: {$ref: '#/components/schemas/ZoolorettoJuniorLuck'}
      required: [chances, luck, moments, verdict]
    ZoolorettoJuniorReviewRequest:
      description: A log, as `replay` takes it.
      type: object
      properties:
        game:
          type: string
          enum: [zooloretto-junior]
        version: {type: integer, minimum: 1, maximum: 1}
        id: {type: string, maxLength: 200}
        meta:
          type: object
          additionalProperties: {type: string, maxLength: 2000}
          maxProperties: 32
          propertyNames: {maxLength: 200}
        players:
          type: array
          maxItems: 16
          items: {type: string, minLength: 1, maxLength: 80}
        options: {$ref: '#/components/schemas/ZoolorettoJuniorOptions'}
        seed: {type: string, minLength: 1, maxLength: 256, description: 'Lets moves leave out their outcomes.
            With `start`, deals the rest anew.'}
        start: {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        moves:
          type: array
          maxItems: 20000
          items: {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        boards:
          type: array
          maxItems: 16
          description: The final boards. Beside `moves`, their scores are one more claim.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorBoard'}
        result: {$ref: '#/components/schemas/Claim'}
        adjudication: {$ref: '#/components/schemas/Adjudication'}
        until: {type: integer, minimum: 0, maximum: 20000, description: 'Stop after this many entries,
            and supply no passes after the last one.'}
        filled_in: {type: boolean, description: 'The entries'' players were filled in by an app, and not
            observed. Each entry then goes to whoever is to move, even if `keep` lists it, and repairs
            know forgotten and doubled turns. Their `edits` also give later entries to the right players.
            It does not imply `repair`.'}
      required: [game, players]
      additionalProperties: false
    ZoolorettoJuniorScore:
      type: object
      properties:
        name: {type: string}
        score: {type: integer}
        rank: {type: integer, description: 'Ties run 1, 1, 3.'}
        landscape_tiles: {type: integer, description: 'In enclosures: the tie-break.'}
        breakdown:
          type: array
          items: {$ref: '#/components/schemas/ZoolorettoJuniorScoreLine'}
      required: [breakdown, landscape_tiles, name, rank, score]
    ZoolorettoJuniorScoreLine:
      type: object
      properties:
        text: {type: string}
        key: {type: string, description: Stable. The game's catalogue lists each key with its params.}
        params:
          type: object
          description: 'Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`:
            read the `errors` of an impossible state, or `zone_id`, in their place.'
          additionalProperties: {}
        rule: {type: string}
        points: {type: integer}
        enclosure: {type: integer}
        species: {type: string}
        count: {type: integer, description: The animals in the enclosure.}
        kind: {type: string, description: A species or a type of landscape.}
      required: [key, params, points, rule, text]
    ZoolorettoJuniorScoreRequest:
      type: object
      properties:
        players:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/ZoolorettoJuniorBoard'}
      required: [players]
      additionalProperties: false
    ZoolorettoJuniorScoring:
      description: The players in seat order, scored as if the game ended now. If a tie-break decided
        the game, `tie_break` says so.
      type: object
      properties:
        final: {type: boolean}
        winners:
          type: array
          description: Empty until the score is final.
          items: {type: string}
        players:
          type: array
          items: {$ref: '#/components/schemas/ZoolorettoJuniorScore'}
        tie_break: {$ref: '#/components/schemas/Wording'}
      required: [final, players, winners]
    ZoolorettoJuniorSeenTruck:
      type: object
      properties:
        capacity: {type: integer, minimum: 0, maximum: 99}
        tiles:
          type: array
          maxItems: 100
          description: Tiles on the truck
          items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        taken_by:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          description: Who has taken the truck
      additionalProperties: false
    ZoolorettoJuniorSpecies:
      type: string
      enum: [giraffe, impala, llama, meerkat, ostrich, rhinoceros, wolf]
    ZoolorettoJuniorState:
      description: 'A request may leave out the members that are not required.


        A response has them all, but lacks `options.species` until a real table has shown them.

        The order of the tiles within a list means nothing.'
      type: object
      properties:
        version: {type: integer, minimum: 1, maximum: 1, description: Of the format and the rules.}
        move_number: {type: integer, minimum: 0, maximum: 1000000000, description: The moves played so
            far.}
        round: {type: integer, minimum: 1, maximum: 1000000000, description: Counts from 1.}
        to_move:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          description: Null once the game is over.
        game:
          type: string
          enum: [zooloretto-junior]
        options: {$ref: '#/components/schemas/ZoolorettoJuniorOptions'}
        phase:
          type: string
          enum: [turn, load, unload, bonus, over]
        players:
          type: array
          maxItems: 16
          description: Clockwise.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorZoo'}
        trucks:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/ZoolorettoJuniorTruck'}
        drawn:
          type: [string, 'null']
          enum: [giraffe, giraffe-male, giraffe-female, giraffe-offspring, impala, impala-male, impala-female,
            impala-offspring, llama, llama-male, llama-female, llama-offspring, meerkat, meerkat-male,
            meerkat-female, meerkat-offspring, ostrich, ostrich-male, ostrich-female, ostrich-offspring,
            rhinoceros, rhinoceros-male, rhinoceros-female, rhinoceros-offspring, wolf, wolf-male, wolf-female,
            wolf-offspring, bush, pond, rock, null]
          description: In hand, in phase `load`.
        bonuses: {type: integer, minimum: 0, maximum: 99, description: Earned this turn and not yet used.}
        removed:
          type: array
          maxItems: 100
          description: Those that have left the game.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
      required: [game, phase, players, trucks, version]
      additionalProperties: false
    ZoolorettoJuniorStep:
      description: A completed move, and what came of it.
      type: object
      properties:
        move:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorCompletedMove'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorMove'}
        state:
          allOf:
          - {$ref: '#/components/schemas/ZoolorettoJuniorWholeState'}
          - {$ref: '#/components/schemas/ZoolorettoJuniorState'}
        events:
          type: array
          description: In order, except that each player's `score_changed` comes once, before any skip
            or end of round.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorEvent'}
      required: [events, move, state]
    ZoolorettoJuniorStore:
      description: Unload a tile into the barn.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        type:
          type: string
          enum: [store]
      required: [player, tile, type]
      additionalProperties: false
    ZoolorettoJuniorSummary:
      type: object
      properties:
        prompt: {$ref: '#/components/schemas/Wording'}
        face_down:
          type: object
          description: How many of each piece are face down, which gives the odds.
          additionalProperties: {type: integer}
        pile: {type: integer, description: The tiles left before the end pile.}
        end_pile: {type: integer}
        last_round: {type: boolean}
        odds:
          type: object
          description: Each tile's weight in the next draw. It is there only while the state has no `species`,
            when `face_down` counts every species that may yet turn up.
          additionalProperties: {type: integer}
      required: [end_pile, face_down, last_round, pile, prompt]
    ZoolorettoJuniorTable:
      description: 'A state, or just what people see of it. Empty places may be left out.


        `phase` and `to_move` are read from the pieces, and a refusal asks if they do not show them.

        Missing trucks are empty. `bonuses` is 1 if the player to move has an unloaded truck and a full

        enclosure, and otherwise 0. `removed` is just the offspring that the pairs in sight must have

        had. If the referee deals, `species` are those in sight and then the first of the others.'
      type: object
      properties:
        version: {type: integer, minimum: 1, maximum: 1, description: Of the format and the rules.}
        move_number: {type: integer, minimum: 0, maximum: 1000000000, description: The moves played so
            far.}
        round: {type: integer, minimum: 1, maximum: 1000000000, description: Counts from 1.}
        to_move:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          description: Whose turn it is
        game:
          type: string
          enum: [zooloretto-junior]
        options: {$ref: '#/components/schemas/ZoolorettoJuniorOptions'}
        phase:
          type: string
          enum: [turn, load, unload, bonus, over]
        players:
          type: array
          maxItems: 16
          description: Clockwise.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorBoard'}
        trucks:
          type: array
          maxItems: 16
          description: With two players, smallest first.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorSeenTruck'}
        drawn:
          type: [string, 'null']
          enum: [giraffe, giraffe-male, giraffe-female, giraffe-offspring, impala, impala-male, impala-female,
            impala-offspring, llama, llama-male, llama-female, llama-offspring, meerkat, meerkat-male,
            meerkat-female, meerkat-offspring, ostrich, ostrich-male, ostrich-female, ostrich-offspring,
            rhinoceros, rhinoceros-male, rhinoceros-female, rhinoceros-offspring, wolf, wolf-male, wolf-female,
            wolf-offspring, bush, pond, rock, null]
          description: Tile drawn, and not yet on a truck
        bonuses: {type: integer, minimum: 0, maximum: 99, description: Bonus actions left in this turn}
        removed:
          type: array
          maxItems: 100
          description: Tiles that have left the game
          items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
      required: [players]
      additionalProperties: false
    ZoolorettoJuniorTake:
      description: Take a truck, and sit out the round.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        truck: {type: integer, minimum: 1, maximum: 99, description: Counts from 1.}
        type:
          type: string
          enum: [take]
      required: [player, truck, type]
      additionalProperties: false
    ZoolorettoJuniorTakeOver:
      description: Spend a bonus to move a tile from an opponent's barn into an enclosure.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 80}
        opponent: {type: string, minLength: 1, maxLength: 80}
        tile: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        enclosure: {type: integer, minimum: 1, maximum: 3, description: Counts from 1.}
        type:
          type: string
          enum: [take_over]
      required: [enclosure, opponent, player, tile, type]
      additionalProperties: false
    ZoolorettoJuniorTile:
      type: string
      enum: [giraffe, giraffe-male, giraffe-female, giraffe-offspring, impala, impala-male, impala-female,
        impala-offspring, llama, llama-male, llama-female, llama-offspring, meerkat, meerkat-male, meerkat-female,
        meerkat-offspring, ostrich, ostrich-male, ostrich-female, ostrich-offspring, rhinoceros, rhinoceros-male,
        rhinoceros-female, rhinoceros-offspring, wolf, wolf-male, wolf-female, wolf-offspring, bush, pond,
        rock]
    ZoolorettoJuniorTruck:
      type: object
      properties:
        capacity: {type: integer, minimum: 0, maximum: 99}
        tiles:
          type: array
          maxItems: 100
          description: A taken truck keeps those not yet unloaded.
          items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        taken_by:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
      required: [capacity, tiles]
      additionalProperties: false
    ZoolorettoJuniorWholeState:
      allOf:
      - properties:
          options:
            allOf:
            - {$ref: '#/components/schemas/ZoolorettoJuniorOptions'}
            required: [dealer, bonus]
          trucks:
            type: array
            items:
              allOf:
              - {$ref: '#/components/schemas/ZoolorettoJuniorTruck'}
              required: [taken_by]
      - {$ref: '#/components/schemas/ZoolorettoJuniorState'}
      required: [move_number, round, to_move, options, drawn, bonuses, removed]
      minProperties: 1
    ZoolorettoJuniorZoo:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 80}
        enclosures:
          type: array
          minItems: 3
          maxItems: 3
          items:
            type: array
            maxItems: 100
            items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
        barn:
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/ZoolorettoJuniorTile'}
      required: [barn, enclosures, name]
      additionalProperties: false
