from numpy import array
G=N=array([[bool]*11]*11)
def cases(l,c):
    return [(i,j) for i in range(1,l+1) for j in range(1,c+1)]
def remplir(G,l,c):
    for i,j in cases(l,c):
        x=int(input("x : "))
        while x not in (0,1):
            x=int(input("x : "))
        G[i,j]=bool(x)
def voisins(G,l,c,i,j):
    n=0
    for a,b in cases(l,c):
        if -2<a-i<2 and -2<b-j<2 and (a,b)!=(i,j) and G[a,b]:
            n=n+1
    return n
def generation(G,l,c,N):
    for i,j in cases(l,c):
        n=voisins(G,l,c,i,j)
        N[i,j]=n==3 or (n==2 and G[i,j])
def afficher(G,l,c):
    for i,j in cases(l,c):
        print("#" if G[i,j] else ".",end="")
        if j==c:
            print()
l=int(input("l : "))
while not 3<=l<=10:
    l=int(input("l : "))
c=int(input("c : "))
while not 3<=c<=10:
    c=int(input("c : "))
remplir(G,l,c)
g=int(input("g : "))
while not 1<=g<=10:
    g=int(input("g : "))
for k in range(g):
    generation(G,l,c,N)
    for i,j in cases(l,c):
        G[i,j]=N[i,j]
afficher(G,l,c)
print("Vivantes :",len([p for p in cases(l,c) if G[p]]))
