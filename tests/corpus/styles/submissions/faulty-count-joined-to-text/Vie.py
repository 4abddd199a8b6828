from numpy import array
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=entre(0,1,"cellule")
def voisins(G,l,c,i,j):
    return sommeligne(G,l,c,i-1,j)+sommeligne(G,l,c,i,j)+sommeligne(G,l,c,i+1,j)-G[i,j]
def sommeligne(G,l,c,i,j):
    if i==-1 or i==l:
        return 0
    s=G[i,j]
    if j!=0:
        s=s+G[i,j-1]
    if j!=c-1:
        s=s+G[i,j+1]
    return s
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            s=voisins(G,l,c,i,j)
            if G[i,j]==0 and s==3:
                N[i,j]=1
            elif G[i,j]==1 and not(2<=s<=3):
                N[i,j]=0
            else:
                N[i,j]=G[i,j]
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print(G[i,j]==1 and "#" or ".",end="")
        print()
def entre(a,b,m):
    x=int(input(m+"?"))
    while x<a or x>b:
        x=int(input(m+"?"))
    return x
def vivantes(G,l,c):
    n=0
    for i in range(l):
        for j in range(c):
            n=n+G[i,j]
    return n
l=entre(3,10,"l")
c=entre(3,10,"c")
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=entre(1,10,"g")
for i in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes : "+vivantes(G,l,c))
