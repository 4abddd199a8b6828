def Double(n):
    return 2 * n


n = int(input("n = "))
print(Double(n)
