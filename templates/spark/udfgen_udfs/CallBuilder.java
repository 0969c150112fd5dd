import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.apache.spark.sql.catalyst.analysis.AnsiTypeCoercion$;
import org.apache.spark.sql.catalyst.analysis.FunctionRegistry$;
import org.apache.spark.sql.catalyst.analysis.TypeCoercion$;
import org.apache.spark.sql.catalyst.expressions.*;
import org.apache.spark.sql.errors.QueryCompilationErrors;
import org.apache.spark.sql.execution.python.UserDefinedPythonFunction;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.*;

import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Turns a call in a query into an expression, so that a UDF behaves like one written in Scala and
 * not like one written in Python. It casts the arguments, packs variadic ones and defers errors.
 *
 * It runs only on the driver. Janino, which ships with Spark, compiles it, and knows no generics.
 */
public class CallBuilder extends scala.runtime.AbstractFunction1 {
  private String name;
  private StructField[] params;
  private boolean variadic;
  private UserDefinedPythonFunction kernel;

  public void init(String name, StructType params, boolean variadic, UserDefinedPythonFunction kernel) {
    this.name = name;
    this.params = params.fields();
    this.variadic = variadic;
    this.kernel = kernel;
  }

  public Object apply(Object arguments) {
    List given = CollectionConverters.asJava((scala.collection.Seq) arguments);
    int last = params.length - 1;
    boolean loose = variadic
        && !(given.size() == params.length && depth(((Expression) given.get(last)).dataType()) == depth(params[last].dataType()));
    int fixed = loose ? last : params.length;
    if (loose ? given.size() < fixed : given.size() != fixed) {
      Seq counts = seq(Collections.singletonList(loose ? fixed + " or more" : "" + fixed));
      fail(QueryCompilationErrors.wrongNumArgsError(name, counts, given.size(), "", "", ""));
    }

    List inputs = new ArrayList();
    for (int i = 0; i < fixed; i++) {
      inputs.add(chained((Expression) given.get(i), cast(given, i, params[i].dataType())));
    }
    if (loose) {
      DataType type = params[last].dataType();
      List rest = new ArrayList();
      for (int i = fixed; i < given.size(); i++) {
        rest.add(cast(given, i, ((ArrayType) type).elementType()));
      }
      inputs.add(new Cast(new CreateArray(seq(rest), false), type, Option.empty()));
    }
    if (inputs.isEmpty()) {
      inputs.add(Literal.TrueLiteral()); // Only a column tells Python how many rows a batch has.
    }

    Expression call = kernel.builder(seq(inputs));
    if (defersErrors()) {
      Expression error = new GetStructField(call, 1, Option.empty());
      call = new If(new IsNull(error), new GetStructField(call, 0, Option.empty()), new RaiseError(error));
    }
    // Decode is replaced by its second argument, and prints as a call with its first.
    Decode named = new Decode((Seq) arguments, call);
    named.setTagValue(FunctionRegistry$.MODULE$.FUNC_ALIAS(), name);
    return named;
  }

  /**
   * Spark runs a Python UDF on every row, even under CASE WHEN. So the kernel returns a value and
   * an error, and the error is raised only for a row whose value the query uses.
   */
  private boolean defersErrors() {
    return kernel.dataType() instanceof StructType;
  }

  /**
   * Passes one kernel's value and error straight to the next. That keeps the error deferred and,
   * unless the value needs a cast, both calls in one trip to Python.
   */
  private Expression chained(Expression given, Expression input) {
    if (!(defersErrors() && given instanceof Decode && ((Decode) given).replacement() instanceof If)) {
      return input;
    }
    Expression value = ((If) ((Decode) given).replacement()).trueValue();
    Expression call = ((GetStructField) value).child();
    if (input == given) {
      return call;
    }
    return new CreateNamedStruct(seq(Arrays.asList(new Expression[] {
        Literal$.MODULE$.apply("value"), new Cast(value, input.dataType(), Option.empty()),
        Literal$.MODULE$.apply("error"), new GetStructField(call, 1, Option.empty())})));
  }

  private Expression cast(List given, int i, DataType type) {
    Expression input = (Expression) given.get(i);
    if (input.dataType().equals(type)) {
      return input;
    }
    Option cast = SQLConf.get().ansiEnabled()
        ? AnsiTypeCoercion$.MODULE$.implicitCast(input, type)
        : TypeCoercion$.MODULE$.implicitCast(input, type);
    if (cast.isEmpty()) {
      fail(QueryCompilationErrors.unexpectedInputDataTypeError(name, i + 1, type, input));
    }
    return (Expression) cast.get();
  }

  private static int depth(DataType type) {
    return type instanceof ArrayType ? 1 + depth(((ArrayType) type).elementType()) : 0;
  }

  private static Seq seq(List items) {
    return CollectionConverters.asScala(items).toList();
  }

  /** Throws one of Spark's checked exceptions, which Scala does not declare. */
  private static void fail(Throwable failure) {
    new scala.util.Failure(failure).get();
  }
}
