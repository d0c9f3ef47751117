import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataType as DataType,
  ModelProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
} from 'onnx-buf';

type Values = Float32Array | Int8Array | Uint8Array | BigInt64Array;

function typeOf(values: Values): DataType {
  if (values instanceof Float32Array) return DataType.FLOAT;
  if (values instanceof Uint8Array) return DataType.UINT8;
  return values instanceof Int8Array ? DataType.INT8 : DataType.INT64;
}

const floatTensor = (name: string) =>
  ({ name, type: { value: { case: 'tensorType', value: { elemType: DataType.FLOAT } } } }) as const;

/** Collects an ONNX graph. Each step gives the name of its result. */
export class Graph {
  readonly #nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  readonly #constants: MessageInitShape<typeof TensorProtoSchema>[] = [];

  constant(values: Values, shape: number[] = [values.length]): string {
    const name = `constant-${this.#constants.length}`;
    const rawData = new Uint8Array(values.buffer as ArrayBuffer, values.byteOffset, values.byteLength);
    this.#constants.push({ name, dims: shape.map(BigInt), dataType: typeOf(values), rawData });
    return name;
  }

  scalar(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  indices(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** `operator` may start with its domain. A bigint makes a whole-number attribute, and a number a float. */
  apply(operator: string, input: string[], attributes: Record<string, number | bigint> = {}): string {
    const name = `node-${this.#nodes.length}`;
    const parts = operator.split('.');
    const attribute = Object.entries(attributes).map(([name, value]) =>
      typeof value === 'bigint'
        ? { name, type: AttributeType.INT, i: value }
        : { name, type: AttributeType.FLOAT, f: value },
    );
    this.#nodes.push({
      name,
      opType: parts.pop(),
      domain: parts.join('.'),
      input,
      output: [name],
      attribute,
    });
    return name;
  }

  serialize(input: string, output: string): Uint8Array {
    const model = create(ModelProtoSchema, {
      irVersion: 9n,
      opsetImport: [{ version: 18n }, { domain: 'com.microsoft', version: 1n }],
      graph: {
        name: 'encoder',
        node: this.#nodes,
        initializer: this.#constants,
        input: [floatTensor(input)],
        output: [floatTensor(output)],
      },
    });
    return toBinary(ModelProtoSchema, model);
  }
}
