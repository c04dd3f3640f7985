/** The package ships no types. This is the part that kata calls. */
declare module "jstat" {
  const jStat: { studentt: { inv(probability: number, degreesOfFreedom: number): number } };
  export default jStat;
}
