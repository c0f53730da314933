// Flags: --allow-net=127.0.0.1
import { GetObjectCommand, ListObjectsV2Command, PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { withServer } from "./support/echo.mjs";

let stored;
await withServer(
  async endpoint => {
    const s3 = new S3Client({ endpoint, region: "eu-west-1", forcePathStyle: true, credentials: { accessKeyId: "test", secretAccessKey: "test" } });
    const object = { Bucket: "bucket", Key: "a/é.txt" };
    await s3.send(new PutObjectCommand({ ...object, Body: "contents" }));
    console.log(await (await s3.send(new GetObjectCommand(object))).Body.transformToString());
    console.log((await s3.send(new ListObjectsV2Command({ Bucket: "bucket" }))).Contents);
    s3.destroy();
  },
  ({ method, url, headers }, body, response) => {
    console.log(method, url, headers["x-amz-content-sha256"], headers["x-amz-checksum-crc32"], /Signature=[0-9a-f]{64}$/.test(headers.authorization));
    const list = "<ListBucketResult><Contents><Key>a</Key><Size>8</Size><LastModified>2024-01-02T03:04:05Z</LastModified></Contents></ListBucketResult>";
    if (method === "PUT") stored = body;
    response.end(method === "PUT" ? "" : url.includes("list-type") ? list : stored);
  },
);
