// Plays a whole game with the generated models: typed moves, states and events.

import com.google.gson.GsonBuilder
import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import referee.models.*

// Only the union needs its adapter.
val gson = GsonBuilder().registerTypeAdapterFactory(WildtasticFiveMove.CustomTypeAdapterFactory()).create()
val http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()

inline fun <reified T> post(url: String, body: Any): T {
    val request = HttpRequest.newBuilder(URI(url)).POST(HttpRequest.BodyPublishers.ofString(gson.toJson(body)))
    val response = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
    check(response.statusCode() == 200) { gson.fromJson(response.body(), Problem::class.java).detail }
    return gson.fromJson(response.body(), T::class.java)
}

fun main(args: Array<String>) {
    val root = "${args[0]}/v1/games/wildtastic-five"
    val start = post<WildtasticFivePosition>("$root/new", WildtasticFiveNewRequest(listOf("Ana", "Ben")))
    var state = start.state
    var moves = start.legalMoves
    while (moves.isNotEmpty()) {
        val move = moves.firstOrNull { it.actualInstance is WildtasticFiveBuy } ?: moves.random()
        val played = post<WildtasticFivePlayed>("$root/play", WildtasticFivePlayRequest(state, move))
        played.events.forEach { println("${it.type}: ${it.text}") }
        state = played.state
        moves = played.legalMoves
    }
    println(state.players.map { "${it.name} has ${it.park.fish} fish" })
}
