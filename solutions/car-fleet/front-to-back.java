import java.util.Arrays;
import java.util.Comparator;

class Solution {
    private record Car(int place, double time) {}

    public int carFleet(int target, int[] position, int[] speed) {
        Car[] cars = new Car[position.length];
        Arrays.setAll(cars, car -> new Car(position[car], (double) (target - position[car]) / speed[car]));
        Arrays.sort(cars, Comparator.comparingInt(Car::place).reversed());
        int fleets = 0;
        double latest = 0;
        for (Car car : cars) {
            if (car.time() > latest) {
                fleets++;
                latest = car.time();
            }
        }
        return fleets;
    }
}
