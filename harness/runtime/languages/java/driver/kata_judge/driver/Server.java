package kata_judge.driver;

/** Answers one request with a line of JSON. The payload is the rest of `request`, from `start`. */
interface Server {
    String run(String request, int start) throws Exception;

    String time(String request, int start, int calls) throws Exception;
}
