import numpy
print("*** JEU DE LA VIE ***")
def Remplir(G,l,c):
    i=0
    while i<l:
        print("Tapez la ligne",i+1)
        v=[int(m) for m in input().split()]
        if len(v)==c and v.count(0)+v.count(1)==c:
            for j,x in enumerate(v):
                G[i,j]=x
            i+=1
def Voisins(G,l,c,i,j):
    h=i-1 if i>0 else 0
    b=i+1 if i<l-1 else i
    ga=j-1 if j>0 else 0
    d=j+1 if j<c-1 else j
    return G[h:b+1,ga:d+1].sum()-G[i,j]
def Generation(G,l,c,N):
    N.fill(0)
    for i in range(l):
        for j in range(c):
            if 3-G[i,j]<=Voisins(G,l,c,i,j)<=3:
                N[i,j]=1
def Afficher(G,l,c):
    for i in range(l):
        print("".join(["#" if G[i,j] else "." for j in range(c)]))
def demander(quoi,a,b):
    print("Tapez",quoi,"entre",a,"et",b)
    n=int(input())
    return n if a<=n<=b else demander(quoi,a,b)
l=demander("l",3,10)
c=demander("c",3,10)
G=numpy.zeros((l,c))
N=numpy.zeros((l,c))
Remplir(G,l,c)
g=demander("g",1,10)
for k in range(g):
    Generation(G,l,c,N)
    if numpy.array_equal(G,N):
        print("La grille est stable")
        break
    numpy.copyto(G,N)
Afficher(G,l,c)
print("Vivantes :",int(G.sum()))
