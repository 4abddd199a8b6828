from numpy import array
G=([[int]*10]*10)
N=([[int]*10]*10)
def saisie():
    l=int(input("l="))
    c=int(input("c="))
    while not(3<=l<=10 and 3<=c<=10):
        l=int(input("l="))
        c=int(input("c="))
    return l,c
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=int(input("G["+str(i)+"]["+str(j)+"]="))
            while not(0<=G[i][j]<=1):
                G[i][j]=int(input("G["+str(i)+"]["+str(j)+"]="))
def voisins(G,l,c,i,j):
    n=0
    for a in range(-1,2):
        for b in range(-1,2):
            if 0<=i+a<l and 0<=j+b<c and not(a==b==0):
                n=n+G[i+a][j+b]
    return n
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            if voisins(G,l,c,i,j)==3 or voisins(G,l,c,i,j)==2 and G[i][j]==1:
                N[i][j]=1
            else:
                N[i][j]=0
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i][j]==1:
                print("#",end="")
            else:
                print(".",end="")
        print()
l,c=saisie()
remplir(G,l,c)
g=int(input("g="))
while not(1<=g<=10):
    g=int(input("g="))
for k in range(g):
    generation(G,l,c,N)
    n=0
    for i in range(l):
        for j in range(c):
            G[i][j]=N[i][j]
            n=n+G[i][j]
afficher(G,l,c)
print("Vivantes :",n)
